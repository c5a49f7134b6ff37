static void validate(unsigned long long subtask_bound) {
    const Bounds stones = {STONES.least, std::min(STONES.most, subtask_bound)};
    std::vector<unsigned long long> rows(number(QUERIES, '\n'));
    std::generate(rows.begin(), rows.end(), [&] { return number(stones, '\n'); });
    std::sort(rows.begin(), rows.end());
    if (std::adjacent_find(rows.begin(), rows.end()) != rows.end()) reject("some n comes twice");
}
