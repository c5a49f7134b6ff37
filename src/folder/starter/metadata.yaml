# en: The limits for C and C++. Slower languages get their usual allowance.
# ko: C와 C++ 기준의 제한입니다. 느린 언어에는 추가 시간과 메모리가 붙습니다.
timeLimitMs: 1000
memoryLimitMb: 256
