# en: Exits 0 if the input on standard input keeps every rule of the problem.
# en: upsolve shrinks a counterexample only through inputs that pass, so be strict.
# ko: 표준 입력이 문제의 조건을 모두 지키면 종료 코드 0으로 끝납니다.
# ko: upsolve는 여기를 통과한 입력으로만 반례를 줄이므로, 깐깐하게 검사할수록 좋습니다.
import sys


def integers(count: int, least: int, most: int) -> list[int]:
    line = sys.stdin.readline()
    values = [int(word) for word in line.split()]
    if line != " ".join(map(str, values)) + "\n" or len(values) != count:
        sys.exit(f"expected a line of {count} integers, got {line[:40]!r}")
    if not all(least <= value <= most for value in values):
        sys.exit(f"a value is not from {least} to {most}")
    return values


def main() -> None:
    [n] = integers(1, 1, 100_000)
    integers(n, -(10**9), 10**9)
    if sys.stdin.read():
        sys.exit("expected the end of the input")


main()
