// conformance [--rewrite] FILES...
//
// Replays vector files on the library. With --rewrite, it replaces the outputs of each failing case,
// except those that were worked out from the formulas.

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

/// Empty if a word is not `key=value`, or a key comes twice.
std::optional<Values> values_of(const Words& words) {
    Values values;
    for (const std::string& word : words) {
        const Words pair = split(word, '=');
        if (pair.size() != 2 || !values.emplace(pair[0], pair[1]).second) return std::nullopt;
    }
    return values;
}

struct Line {
    std::string rule;
    Values inputs;
    Values outputs;
    double tolerance = 0;
    bool is_from_formulas = false;
    std::string before_outputs;
    std::string after_outputs;
};

std::optional<Line> parse_line(const std::string& line) {
    const Words words = split(line, ' ');
    auto arrow = words.begin();
    while (arrow != words.end() && *arrow != "->" && *arrow != "=>") ++arrow;
    if (arrow == words.begin() || words.end() - arrow < 3 || words.end()[-2] != "~") return std::nullopt;
    const std::optional<Values> inputs = values_of({words.begin() + 1, arrow});
    const std::optional<Values> outputs = values_of({arrow + 1, words.end() - 2});
    const std::optional<double> tolerance = to_number(words.back());
    if (!inputs || !outputs || !tolerance) return std::nullopt;
    return Line{words[0],
                *inputs,
                *outputs,
                *tolerance,
                *arrow == "=>",
                join({words.begin(), arrow + 1}, ' '),
                " ~ " + words.back()};
}

/// What the earlier cases of a story have listed.
struct StorySoFar {
    Values inputs;
    Values state;
    Values new_state;  ///< as the last story started
};

Words compare(const Case& c, const Line& line, StorySoFar& story) {
    Words faults;
    Values left = line.outputs;
    const auto check = [&](const Words& outputs, Values& expected) {
        for (const std::string& output : outputs) {
            const Words pair = split(output, '=');
            if (const auto listed = left.extract(pair[0])) expected[pair[0]] = listed.mapped();
            if (expected.count(pair[0]) == 0) {
                faults.push_back("missing output " + output);
            } else if (!agree(pair[1], expected[pair[0]], line.tolerance, ";,")) {
                faults.push_back("got " + output + ", expected " + expected[pair[0]]);
            }
        }
    };
    Values listed_here;
    check(c.outputs, listed_here);
    check(c.state, story.state);
    for (const auto& output : left) faults.push_back("unknown output " + output.first);
    return faults;
}

std::string rewritten(const Case& c, const Line& line, StorySoFar& story) {
    std::string result = line.before_outputs;
    for (const std::string& output : c.outputs) result += " " + output;
    for (const std::string& output : c.state) {
        const Words pair = split(output, '=');
        if (std::exchange(story.state[pair[0]], pair[1]) != pair[1]) result += " " + output;
    }
    return result + line.after_outputs;
}

/// Returns the faults of one case.
Words replay(const Rules& rules, std::string& source, StorySoFar& story, bool rewrite) {
    const std::optional<Line> line = parse_line(source);
    if (!line) return {"not of the form: rule key=value... -> key=value... ~ tolerance"};
    if (rules.count(line->rule) == 0) return {"unknown rule " + line->rule};
    const Rule& rule = rules.at(line->rule);

    Case c;
    c.inputs = line->inputs;
    if (rule.story == Story::starts) story = {{}, story.new_state, story.new_state};
    if (rule.story == Story::keeps_inputs) {
        c.inputs.merge(story.inputs);
        story.inputs = c.inputs;
    }
    (rule.replay_3d != nullptr && c.is_3d("facing") ? rule.replay_3d : rule.replay)(c);
    for (const auto& input : c.inputs) c.faults.push_back("unknown key " + input.first);
    if (!c.faults.empty()) return c.faults;

    const Values state_before = story.state;
    Words faults = compare(c, *line, story);
    if (!faults.empty() && rewrite && !line->is_from_formulas) {
        story.state = state_before;
        source = rewritten(c, *line, story);
        faults.clear();
    }
    if (rule.story == Story::starts) story.new_state = story.state;
    return faults;
}

bool replay_file(const Rules& rules, const std::string& path, bool rewrite) {
    std::ifstream file(path);
    std::string contents;
    StorySoFar story;
    int number = 0;
    int cases = 0;
    int passed = 0;
    for (std::string line; std::getline(file, line); contents += line + '\n') {
        ++number;
        if (!line.empty() && line.back() == '\r') line.pop_back();
        if (line.empty() || line[0] == '#') continue;
        const Words faults = replay(rules, line, story, rewrite);
        for (const std::string& fault : faults)
            std::printf("%s:%d: %s\n", path.c_str(), number, fault.c_str());
        ++cases;
        passed += faults.empty() ? 1 : 0;
    }
    file.close();
    std::printf("%s: %d of %d pass\n", path.c_str(), passed, cases);
    if (cases == 0) return false;
    if (rewrite && !(std::ofstream(path, std::ios::binary) << contents << std::flush)) {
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
    rules.merge(conformance::awareness_rules());
    rules.merge(conformance::melee_rules());
    bool passed = !paths.empty();
    for (const std::string& path : paths) passed = conformance::replay_file(rules, path, rewrite) && passed;
    return passed ? 0 : 1;
}
