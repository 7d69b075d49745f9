#pragma once

#include <wary/core/problem.hpp>
#include <wary/detail/core/field_walk.hpp>

namespace wary {

/// Calls `visit(const Field&, value)` for each field of any tuning struct and of its parts, in order.
/// `value` is a reference, so the visitor may change it. It is a number, a bool, an enum, an `Angle`, an
/// optional `Angle` or a `FixedList`. A list is visited before its items, so the visitor may resize it.
template <class Tuning, class Visit>
void for_each_field(Tuning& tuning, Visit&& visit) {
    detail::FieldVisitor<Visit> visitor{{}, visit};
    detail::walk_fields(tuning, visitor);
}

}  // namespace wary
