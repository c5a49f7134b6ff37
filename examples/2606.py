# For Baekjoon 2606: how many computers does a virus reach from number 1? It is wrong on purpose.
n = int(input())
links = [[] for _ in range(n + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    links[a].append(b)
    links[b].append(b)

infected = [False] * (n + 1)
def spread(here):
    infected[here] = True
    for there in links[here]:
        if not infected[there]:
            spread(there)

spread(1)
print(sum(infected) - 1)
