import sys
input = sys.stdin.readline

n = int(input())
linked = [[False] * (n + 1) for _ in range(n + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    linked[a][b] = linked[b][a] = True
infected = [False] * (n + 1)

def spread(a):
    infected[a] = True
    for b in range(1, n):
        if linked[a][b] and not infected[b]:
            spread(b)

spread(1)
print(sum(infected) - 1)
