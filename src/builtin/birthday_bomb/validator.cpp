static void validate(unsigned long long /* no subtasks */) {
    number(FIRST, '\n');
    unsigned long long elapsed = 0;
    for (auto left = number(QUESTIONS, '\n'); left > 0; left--) {
        elapsed += number(SECONDS, ' ');
        word({"T", "N", "P"}, '\n');
        if (elapsed == 210) reject("an answer ends at exactly 210 seconds, which is contested");
    }
    if (elapsed < 210) reject("the bomb never explodes");
}
