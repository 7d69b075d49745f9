// conformance [--rewrite] FILES...
//
// Replays vector files on the library. With --rewrite, it replaces the outputs of each failing case,
// except those that were worked out by hand.

#include "case.hpp"

#include <cmath>
#include <fstream>

namespace conformance {
namespace {

bool items_agree(const std::string& got, const std::string& expected, double tolerance) {
    const std::optional<double> a = to_number(got);
    const std::optional<double> b = to_number(expected);
    if (!a || !b || !wary::detail::is_finite(*a) || !wary::detail::is_finite(*b)) return got == expected;
    return std::fabs(*a - *b) <= tolerance * std::fmax(1.0, std::fabs(*b));
}

/// Splits both texts at each of the separators in turn, and compares the pieces.
// NOLINTNEXTLINE(misc-no-recursion): as deep as there are separators
bool agree(const std::string& got, const std::string& expected, double tolerance, const char* separators) {
    if (*separators == 0) return items_agree(got, expected, tolerance);
    const Words a = split(got, *separators);
    const Words b = split(expected, *separators);
    bool same = a.size() == b.size();
    for (std::size_t i = 0; same && i < a.size(); ++i) same = agree(a[i], b[i], tolerance, separators + 1);
    return same;
}

/// Returns the faults of one case.
Words replay(const Rules& rules, std::string& line, bool rewrite) {
    const Words words = split(line, ' ');
    auto arrow = words.begin();
    while (arrow != words.end() && *arrow != "->" && *arrow != "=>") ++arrow;
    const std::optional<double> tolerance = to_number(words.back());
    if (arrow == words.begin() || words.end() - arrow < 3 || words.end()[-2] != "~" || !tolerance)
        return {"not of the form: rule inputs -> outputs ~ tolerance"};

    Case c;
    for (auto word = words.begin() + 1; word != arrow; ++word) {
        const Words pair = split(*word, '=');
        if (pair.size() != 2 || !c.inputs.emplace(pair[0], pair[1]).second) return {"cannot read " + *word};
    }
    const auto rule = rules.find(words[0]);
    if (rule == rules.end()) return {"unknown rule " + words[0]};
    (rule->second.replay_3d != nullptr && c.is_3d("facing") ? rule->second.replay_3d
                                                            : rule->second.replay)(c);
    for (const auto& input : c.inputs) c.faults.push_back("unknown key " + input.first);
    if (!c.faults.empty()) return c.faults;

    const std::string got = join(c.outputs, ' ');
    const std::string expected = join({arrow + 1, words.end() - 2}, ' ');
    if (agree(got, expected, *tolerance, " =;,")) return {};
    if (!rewrite || *arrow == "=>") return {"expected " + expected, "but got  " + got};
    line = join({words.begin(), arrow + 1}, ' ') + " " + got + " ~ " + words.back();
    return {};
}

bool replay_file(const Rules& rules, const std::string& path, bool rewrite) {
    std::ifstream file(path);
    std::string rewritten;
    int number = 0;
    int cases = 0;
    int passed = 0;
    for (std::string line; std::getline(file, line); rewritten += line + '\n') {
        ++number;
        if (!line.empty() && line.back() == '\r') line.pop_back();
        if (line.empty() || line[0] == '#') continue;
        const Words faults = replay(rules, line, rewrite);
        for (const std::string& fault : faults)
            std::printf("%s:%d: %s\n", path.c_str(), number, fault.c_str());
        ++cases;
        passed += faults.empty() ? 1 : 0;
    }
    file.close();
    std::printf("%s: %d of %d pass\n", path.c_str(), passed, cases);
    if (cases == 0) return false;
    if (rewrite && !(std::ofstream(path, std::ios::binary) << rewritten << std::flush)) {
        std::printf("%s: cannot write it\n", path.c_str());
        return false;
    }
    return passed == cases;
}

}  // namespace
}  // namespace conformance

int main(int count, char** arguments) {
    const bool rewrite = count > 1 && std::strcmp(arguments[1], "--rewrite") == 0;
    const conformance::Words paths(arguments + (rewrite ? 2 : 1), arguments + count);
    if (paths.empty()) std::puts("usage: conformance [--rewrite] FILES...");
    conformance::Rules rules = conformance::sense_rules();
    bool passed = !paths.empty();
    for (const std::string& path : paths) passed = conformance::replay_file(rules, path, rewrite) && passed;
    return passed ? 0 : 1;
}
