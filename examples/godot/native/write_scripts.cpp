// Writes the add-on's tuning resources and enums from wary's field tables, into the folder that it is given.
// They are scripts because the editor takes a property's tooltip only from a comment in its script.

#include <cctype>
#include <fstream>
#include <iomanip>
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

string number(double value) { return (std::ostringstream() << std::setprecision(7) << value).str(); }

/// An angle that is not set is written as -1.
string literal(const wary::FieldValue& value) {
    if (value.type == Type::flag) return value.number != 0 ? "true" : "false";
    if (value.type == Type::name) return '"' + string(value.name) + '"';
    return number(value.type == Type::nothing ? -1 : value.number);
}

string class_of(const wary::Zone& /*item*/) { return "WaryZone" + suffix(); }
string class_of(const wary::KindProfile& /*item*/) { return "WaryKind"; }
string class_of(const wary::Window& /*item*/) { return "WaryWindow"; }

template <class Value>
constexpr bool may_be_unset = std::is_same_v<Value, std::optional<wary::Angle>>;

/// A field with no upper limit gets a slider that suits its unit.
string export_range(const wary::Quantity& limits, bool is_whole) {
    const string unit = limits.unit;
    const bool is_open = limits.high > 1e100;
    const double step = is_whole ? 1 : 0.01;
    double high = 60;
    string hints = is_open ? R"(, "or_greater")" : "";
    if (limits.low < -1e100) hints += R"(, "or_less")";
    if (unit == "seconds") hints += R"(, "suffix:s")";
    if (unit == "degrees") high = 360, hints += R"(, "degrees")";
    if (unit == "length" && dimensions == 2) high = 2000, hints += R"(, "suffix:px")";
    if (unit == "length" && dimensions == 3) hints += R"(, "suffix:m")";
    const double low = std::max(limits.low + (limits.above_low ? step : 0), -high);
    return "@export_range(" + number(low) + ", " + number(is_open ? high : limits.high) + ", " +
           number(step) + hints + ")";
}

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
        for (const char* name : wary::names_of<Value>()) names += ", " + literal(name);
        return {"@export_enum(" + names.substr(2) + ")", "String = " + literal(value)};
    }
    wary::Quantity limits = field.quantity;
    if (may_be_unset<Value>) limits.low = -1;
    if (std::is_same_v<Value, int> && *limits.rule == 0) limits.low = -limits.high;
    return {export_range(limits, std::is_integral_v<Value>),
            (std::is_integral_v<Value> ? "int = " : "float = ") + literal(value)};
}

void write_file(const string& name, const string& text) {
    std::ofstream file(folder + "/" + in_case(name, std::tolower) + ".gd");
    file.exceptions(std::ios::failbit);
    file << "# The build writes this file from wary's field tables.\n" << text << std::flush;
}

/// The text of one resource, as it grows.
struct Script {
    string properties;
    string paths;
    string group;
    string subgroup;

    /// The first two parts of a dotted name are its group and its subgroup.
    void open_groups(const string& name) {
        const string outer = name.substr(0, name.find('.') + 1);
        const string inner = name.substr(0, name.find('.', outer.size()) + 1);
        const auto open = [&](const string& kind, const string& prefix, const string& title) {
            properties += kind + "(\"" + title + "\", \"" + replaced(prefix, '.', "_") + "\")\n";
        };
        const auto title = [](const string& part) {
            return part.empty() ? part
                                : in_case(part.substr(0, 1), std::toupper) + part.substr(1, part.size() - 2);
        };
        if (std::exchange(group, outer) != outer) open("@export_group", outer, title(outer));
        if (std::exchange(subgroup, inner) != inner)
            open("@export_subgroup", inner, title(inner.substr(std::min(outer.size(), inner.size()))));
    }

    void add(const string& name, const string& path, const string& meaning,
             const std::pair<string, string>& parts) {
        const string property = replaced(name, '.', "_");
        paths += "\t\t\"" + property + "\": \"" + path + "\",\n";
        properties += "## " + replaced(meaning, '`', "") + '\n' + parts.first + " var " + property + ": " +
                      parts.second + ":\n\tset(value):\n\t\t" + property + " = value\n\t\t_touch()\n";
        if (parts.second.rfind("Array", 0) == 0)  // Whoever gets an array may change it in place.
            properties += "\tget:\n\t\trevision += 1\n\t\treturn " + property + '\n';
    }
};

/// A property is named by its field's path, less `hidden`. `root` is the path from an `addon::Tuning`.
template <class Tuning>
void write_resource(const string& name, const string& help, const Tuning& tuning, const string& root = "",
                    const string& hidden = "") {
    Script script;
    wary::for_each_field(tuning, [&](const wary::Field& field, const auto& value) {
        const string path = field.path;
        if (path.find('[') != string::npos || path.rfind("senses.", 0) == 0) return;
        const string shown = path.substr(path.rfind(hidden, 0) == 0 ? hidden.size() : 0);
        const bool is_optional = may_be_unset<std::decay_t<decltype(value)>>;
        script.open_groups(shown);
        script.add(shown, root + path + (is_optional ? "?" : ""),
                   field.meaning + string(is_optional ? " Below 0, there is no such limit." : ""),
                   declare(field, value));
        if (string(field.name) != "Curve::steps") return;
        const string table = path.substr(0, path.rfind('.')) + ".table";
        script.add(table, root + table, "A curve of your own, from 0 to 1. It replaces the easing.",
                   {"@export", "Curve"});
    });
    write_file(name, "@tool\n@icon(\"../icons/tuning.svg\")\nclass_name Wary" + replaced(name, '_', "") +
                         "\nextends WaryTuning\n## " + help + "\n\n" + script.properties +
                         "\n\nfunc _paths() -> Dictionary[String, String]:\n\treturn {\n" + script.paths +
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
