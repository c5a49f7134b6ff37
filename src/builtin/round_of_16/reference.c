// Korea is through if at most one other team is ahead of it or level with it.
#include <stdio.h>

// Korea, Uruguay, Ghana, Portugal. Team t plays team 3 - t.
static int goals_for[4], goals_against[4], points[4], scored[4];

static int points_now(int team) {
    if (scored[team] > scored[3 - team]) return points[team] + 3;
    if (scored[team] == scored[3 - team]) return points[team] + 1;
    return points[team];
}

static int threatens_korea(int team) {
    int lead = points_now(team) - points_now(0);
    if (lead != 0) return lead > 0;
    lead = (goals_for[team] - goals_against[team]) - (goals_for[0] - goals_against[0]);
    if (lead != 0) return lead > 0;
    return goals_for[team] >= goals_for[0];
}

static void report(void) {
    int threats = 0;
    for (int team = 1; team < 4; team++) threats += threatens_korea(team);
    puts(threats <= 1 ? "cry" : "unhappy");
}

int main(void) {
    for (int team = 0; team < 4; team++) {
        if (scanf("%d %d %d", &goals_for[team], &goals_against[team], &points[team]) != 3) return 1;
    }
    int goals;
    if (scanf("%d", &goals) != 1) return 1;
    report();
    for (int goal = 0; goal < goals; goal++) {
        char name[16];
        if (scanf("%15s", name) != 1) return 1;
        int team = name[0] == 'k' ? 0 : name[0] == 'u' ? 1 : name[0] == 'g' ? 2 : 3;
        scored[team]++;
        goals_for[team]++;
        goals_against[3 - team]++;
        report();
    }
    return 0;
}
