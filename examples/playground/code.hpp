#pragma once

// The tuning as C++ to copy, with the user's changes first.

#include <map>
#include <string>

#include "playground/settings.hpp"

namespace playground {

inline const char* type_name(wary::Easing /*value*/) { return "Easing"; }
inline const char* type_name(wary::Blend /*value*/) { return "Blend"; }
inline const char* type_name(wary::BodyTest /*value*/) { return "BodyTest"; }
inline const char* type_name(wary::Role /*value*/) { return "Role"; }
inline const char* type_name(wary::Timing /*value*/) { return "Timing"; }

template <class Held>
std::string literal_of(const Held& held) {
    const wary::FieldValue value = held;
    std::string text = text_of(value);
    if (value.type == Type::nothing) return "std::nullopt";
    if (value.type == Type::list) {
        std::string items;
        while (static_cast<double>(items.size()) < 4 * value.number) items += "{}, ";
        return '{' + items.substr(0, items.size() - 2) + '}';
    }
    if constexpr (std::is_enum_v<Held>) return std::string("wary::") + type_name(held) + "::" + text;
    if (value.number != std::floor(value.number)) text += 'f';
    return std::is_arithmetic_v<Held> ? text : "wary::degrees(" + text + ')';
}

/// The statements that turn `from` into `to`.
inline std::string statements(const level::Tuning& from, const level::Tuning& to) {
    std::map<std::string, std::string> before;
    wary::for_each_field(
        from, [&](const wary::Field& field, const auto& held) { before[field.path] = literal_of(held); });

    std::string code;
    std::string new_list = "none";  // every field of its items is written out
    wary::for_each_field(to, [&](const wary::Field& field, const auto& held) {
        const std::string path = field.path;
        const std::string literal = literal_of(held);
        if (before[path] == literal && path.rfind(new_list, 0) != 0) return;
        if (wary::FieldValue(held).type == Type::list) new_list = path;
        if (literal != "std::nullopt") code += "  t." + path + " = " + literal + ";\n";
    });
    return code;
}

inline std::string code_of(const level::Tuning& tuning) {
    const level::Tuning own = level::level_tuning();
    const std::string changes = statements(own, tuning);
    return "#include <wary/wary.hpp>\n\ntemplate <class Tuning>\nvoid your_changes(Tuning& t) {\n" +
           (changes.empty() ? "  (void)t;  // Move a slider, and it shows here.\n" : changes) +
           "}\n\n"
           "struct Tuning {\n"
           "  wary::GuardProfile guard;\n"
           "  wary::Vision lens;  // the camera's\n"
           "  wary::CameraProfile sweep;\n"
           "};\n\n"
           "// The level's own values, and then yours.\n"
           "Tuning make_tuning() {\n"
           "  Tuning t;\n" +
           statements({}, own) + "  your_changes(t);\n  return t;\n}\n";
}

}  // namespace playground
