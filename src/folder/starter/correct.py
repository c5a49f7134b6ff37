# en: A right solution. It may be slow, as long as it is sure.
# en: The example problem: given n integers, print the largest sum of one or more in a row.
# ko: 맞는 풀이입니다. 느려도 좋으니 확실한 풀이를 적어 주세요.
# ko: 예시 문제: 정수 n개에서 연속한 수를 하나 이상 골라 만들 수 있는 가장 큰 합을 출력합니다.


def main() -> None:
    input()
    first, *rest = map(int, input().split())
    best = ending_here = first
    for value in rest:
        ending_here = max(value, ending_here + value)
        best = max(best, ending_here)
    print(best)


main()
