static void validate(unsigned long long /* no subtasks */) {
    for (int team = 0; team < 4; team++) {
        number(GOALS_FOR, ' ');
        number(GOALS_AGAINST, ' ');
        number(POINTS, '\n');
    }
    for (auto left = number(GOALS, '\n'); left > 0; left--) {
        word({"korea", "uruguay", "ghana", "portugal"}, '\n');
    }
}
