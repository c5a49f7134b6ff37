# en: Prints one random input. The same seed must always give the same input.
# en: Small inputs with small values find most mistakes.
# ko: 무작위 입력 하나를 출력합니다. 시드가 같으면 입력도 같아야 합니다.
# ko: 크기도 값도 작은 입력에서 실수가 가장 잘 드러납니다.
import random
import sys


def main() -> None:
    random.seed(int(sys.argv[1]))
    n = random.randint(1, random.choice([5, 30, 1000]))
    largest = random.choice([3, 100, 10**9])
    print(n)
    print(*(random.randint(-largest, largest) for _ in range(n)))


main()
