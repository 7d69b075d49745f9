#pragma once

// Tuning as data, for editors and loaders: set a field by its path, and find what is surely unmeant.
// wary itself reads no files; examples/json/load_guard.hpp loads a guard with these.

#include <wary/detail/tuning/lint.hpp>
#include <wary/detail/tuning/set_field.hpp>
#include <wary/tuning/field_value.hpp>
#include <wary/tuning/names.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace wary {

/// Sets one field of any tuning struct: `set_field(senses, "vision.zones[0].cone.range", 20)`. A list grows
/// to hold the item that is named. An unknown path, a value of the wrong type, or one outside the field's
/// limits is a problem, and changes nothing. Rules between fields are left to `validate`: call it after the
/// last one.
template <class Tuning>
[[nodiscard]] std::optional<Problem> set_field(Tuning& tuning, std::string_view path,
                                               const FieldValue& value) {
    Tuning changed = tuning;
    detail::FieldSetter setter(path, value);
    wary::for_each_field(changed, setter);
    if (!setter.problem()) tuning = changed;
    return setter.problem();
}

/// Lists what `validate` accepts but nobody would mean, in any tuning struct: a guard who sees nothing, say.
template <class Tuning>
[[nodiscard]] std::vector<Problem> lint(const Tuning& tuning) {
    detail::Linter linter;
    detail::walk_fields(tuning, linter);
    return linter.warnings;
}

/// Also checks the slots against the melee of those who share them.
[[nodiscard]] inline std::vector<Problem> lint(const SlotProfile& profile, const MeleeProfile& melee) {
    detail::Linter linter;
    detail::walk_fields(profile, linter);
    detail::lint_slots(profile, melee, {linter.warnings});
    return linter.warnings;
}

}  // namespace wary
