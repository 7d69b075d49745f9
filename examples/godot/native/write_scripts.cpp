// Writes the add-on's tuning resources and enums from wary's field tables, into the folder that it is given.
// They are scripts because the editor takes a property's tooltip only from a comment in its script.

#include <cctype>
#include <fstream>
#include <iostream>
#include <sstream>

#include "tuning.hpp"

namespace {

using std::string;
using Type = wary::FieldValue::Type;

string folder;
int dimensions = 3;

string suffix() { return dimensions == 2 ? "2D" : "3D"; }

string replaced(string text, char before, const string& after) {
    for (auto at = text.find(before); at != string::npos; at = text.find(before, at + after.size()))
        text.replace(at, 1, after);
    return text;
}

string in_case(string text, int (*change)(int)) {
    for (char& c : text) c = static_cast<char>(change(c));
    return text;
}

string number(double value) { return (std::ostringstream() << value).str(); }

/// An angle that is not set is written as -1.
string literal(const wary::FieldValue& value) {
    if (value.type == Type::flag) return value.number != 0 ? "true" : "false";
    if (value.type == Type::name) return '"' + string(value.name) + '"';
    return number(value.type == Type::nothing ? -1 : value.number);
}

string class_of(const wary::Zone& /*item*/) { return "WaryZone" + suffix(); }
string class_of(const wary::KindProfile& /*item*/) { return "WaryKind"; }
string class_of(const wary::Window& /*item*/) { return "WaryWindow"; }

// Each `declare` returns a field's annotation, and its type with its default.

template <class Item, std::size_t Capacity>
std::pair<string, string> declare(const wary::Field& /*field*/, const wary::FixedList<Item, Capacity>& list) {
    string items;
    for (const Item& item : list) {
        items += "\n\t" + class_of(item) + ".new().with_values({";
        wary::for_each_field(item, [&](const wary::Field& field, const wary::FieldValue& value) {
            items += '"' + replaced(field.path, '.', "_") + "\": " + literal(value) + ", ";
        });
        items += "}),";
    }
    return {"@export", "Array[" + class_of(Item{}) + "] = [" + items + (items.empty() ? "]" : "\n]")};
}

template <class Value>
std::pair<string, string> declare(const wary::Field& field, const Value& value) {
    if constexpr (std::is_same_v<Value, bool>) return {"@export", "bool = " + literal(value)};
    if constexpr (std::is_enum_v<Value>) {
        string names;
        for (const char* name : wary::names_of<Value>()) names += (names.empty() ? "" : ", ") + literal(name);
        return {"@export_enum(" + names + ")", "String = " + literal(value)};
    }
    const wary::Quantity& limits = field.quantity;
    const string unit = limits.unit;
    const bool is_pixels = unit == "length" && dimensions == 2;
    const bool is_angle = unit == "degrees";
    const double step = std::is_integral_v<Value> ? 1 : 0.01;
    const double low =
        std::is_same_v<Value, std::optional<wary::Angle>> ? -1 : limits.low + (limits.above_low ? step : 0);
    const bool is_open = limits.high > 1e100;
    const double high = !is_open    ? limits.high
                        : is_pixels ? 2000
                        : is_angle  ? 360
                                    : 60;  // NOLINT(*-nested-conditional-operator)
    string hint = number(low) + ", " + std::to_string(static_cast<long>(high)) + ", " + number(step);
    if (is_open) hint += R"(, "or_greater")";
    if (std::is_same_v<Value, int> && *limits.rule == 0) hint += R"(, "or_less")";
    if (is_angle) hint += R"(, "degrees")";
    if (unit == "seconds") hint += R"(, "suffix:s")";
    if (unit == "length") hint += is_pixels ? R"(, "suffix:px")" : R"(, "suffix:m")";
    return {"@export_range(" + hint + ")",
            (std::is_integral_v<Value> ? "int = " : "float = ") + literal(value)};
}

void write_file(const string& name, const string& text) {
    std::ofstream file(folder + "/" + in_case(name, std::tolower) + ".gd");
    file.exceptions(std::ios::failbit);
    file << "# The build writes this file from wary's field tables.\n" << text << std::flush;
}

/// A property is named by its field's path, less `hidden`. `root` is the path from an `addon::Tuning`.
template <class Tuning>
void write_resource(const string& name, const string& help, const Tuning& tuning, const string& root = "",
                    const string& hidden = "") {
    std::ostringstream paths;
    std::ostringstream properties;
    string group;
    string subgroup;
    wary::for_each_field(tuning, [&](const wary::Field& field, const auto& value) {
        string path = field.path;
        if (path.find('[') != string::npos || path.rfind("senses.", 0) == 0) return;
        const auto add = [&](const string& key, const string& meaning,
                             const std::pair<string, string>& parts) {
            const string property = replaced(
                replaced(key.substr(key.rfind(hidden, 0) == 0 ? hidden.size() : 0), '.', "_"), '?', "");
            paths << "\t\t\"" << property << "\": \"" << root << key << "\",\n";
            properties << "## " << replaced(meaning, '`', "") << '\n'
                       << parts.first << " var " << property << ": " << parts.second
                       << ":\n\tset(value):\n\t\t" << property << " = value\n\t\t_touch()\n";
            if (parts.second.rfind("Array", 0) == 0)  // Whoever gets an array may change it in place.
                properties << "\tget:\n\t\trevision += 1\n\t\treturn " << property << '\n';
        };
        const auto open = [&](const char* kind, string& current, const string& prefix, const string& title) {
            if (std::exchange(current, prefix) != prefix)
                properties << kind << "(\"" << in_case(title.substr(0, 1), std::toupper)
                           << title.substr(title.empty() ? 0 : 1) << "\", \"" << replaced(prefix, '.', "_")
                           << "\")\n";
        };
        const string shown = path.substr(path.rfind(hidden, 0) == 0 ? hidden.size() : 0);
        const std::size_t first = root.empty() ? 0 : shown.find('.') + 1;
        const std::size_t second = first == 0 ? 0 : shown.find('.', first) + 1;
        open("@export_group", group, shown.substr(0, first), shown.substr(0, first == 0 ? 0 : first - 1));
        open("@export_subgroup", subgroup, shown.substr(0, second),
             second == 0 ? "" : shown.substr(first, second - first - 1));
        const bool may_be_unset = std::is_same_v<decltype(value), const std::optional<wary::Angle>&>;
        add(may_be_unset ? path + '?' : path,
            field.meaning + string(may_be_unset ? " Below 0, there is no such limit." : ""),
            declare(field, value));
        if (string(field.name) == "Curve::steps")
            add(path.substr(0, path.rfind('.')) + ".table",
                "A curve of your own, from 0 to 1. It replaces the easing.", {"@export", "Curve"});
    });
    write_file(name, "@tool\n@icon(\"../icons/tuning.svg\")\nclass_name Wary" + replaced(name, '_', "") +
                         "\nextends WaryTuning\n## " + help + "\n\n" + properties.str() +
                         "\n\nfunc _paths() -> Dictionary[String, String]:\n\treturn {\n" + paths.str() +
                         "\t}\n");
}

template <class Enum>
string enum_text(const string& name, const string& help) {
    string text = "## " + help + "\nenum " + name + " {\n";
    for (const char* value : wary::names_of<Enum>()) text += '\t' + in_case(value, std::toupper) + ",\n";
    return text + "}\n";
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 2) {
        std::cerr << "usage: write_scripts FOLDER\n";
        return 2;
    }
    folder = arguments[1];
    for (const int each : {2, 3}) {
        dimensions = each;
        const wary::GuardProfile guard = addon::default_tuning(dimensions).guard;
        write_resource("Zone_" + suffix(), "One part of a view, such as the focus or the corner of the eye.",
                       guard.senses.vision.zones[0]);
        write_resource("Senses_" + suffix(), "How an observer sees and hears, and how fast its meter fills.",
                       guard.senses, "guard.senses.");
        write_resource("Melee_" + suffix(), "How a guard walks, fights and shouts.", guard, "guard.",
                       "melee.");
    }
    write_resource("Kind", "How much one kind of target or noise matters.", wary::KindProfile{});
    write_resource("Window", "The part of an action in which it is active.", wary::Window{});
    write_resource("Sweep", "How a security camera sweeps and tracks.", wary::CameraProfile{}, "sweep.");
    write_resource("Pace", "How late a world may notice things, and how many guards attack at once.",
                   wary::CrowdProfile{}, "pace.");
    write_file(
        "wary",
        "@icon(\"../icons/tuning.svg\")\nclass_name Wary\n## The enums that all of wary's nodes share.\n\n" +
            enum_text<wary::Alert>("Alert", "How an observer stands toward a target.") +
            enum_text<wary::Phase>("Phase", "What a guard is doing.") +
            enum_text<wary::Mark>("Mark", "What your game reports of a move or an animation.") +
            enum_text<wary::Order>("Order", "What a guard is told to do. Each is a signal.") +
            "\n## The scale of the 2D defaults.\nconst PIXELS_PER_METRE: float = " +
            number(addon::pixels_per_metre) + "\n## How many values are taken from a curve of your own.\n" +
            "const CURVE_SAMPLES: int = " + std::to_string(wary::Curve{}.table.size()) + "\n");
}
