#pragma once

// Walks the field tables, for `validate` and for all of tuning.hpp.

namespace wary::detail {

template <class T>
inline constexpr bool is_fixed_list = false;

template <class T, std::size_t Capacity>
inline constexpr bool is_fixed_list<FixedList<T, Capacity>> = true;

template <class T, class... Others>
inline constexpr bool is_one_of = (std::is_same_v<T, Others> || ...);

/// The way down to a field. It is spelled out only when someone needs it.
struct FieldPath {
    const FieldPath* parent = nullptr;
    const char* name = "";  ///< "Vision::zones"
    int index = -1;         ///< Of an item in a list.
    const char* meaning = "";

    /// Appends to `text`, which has room for `max_field_path`.
    // NOLINTNEXTLINE(misc-no-recursion): as deep as the structs are nested
    void spell(char* text) const noexcept {
        if (parent != nullptr) parent->spell(text);
        const char* colon = std::strrchr(name, ':');
        const std::size_t end = std::strlen(text);
        const char* dot = parent != nullptr ? "." : "";
        const char* own = colon != nullptr ? colon + 1 : name;
        if (index < 0) std::snprintf(text + end, max_field_path - end, "%s%s", dot, own);
        if (index >= 0) std::snprintf(text + end, max_field_path - end, "%s%s[%d]", dot, own, index);
    }
};

/// The `table` that a `FieldTable` lists its rows to. It passes each on with its path.
template <class Visitor>
struct FieldWalk {
    Visitor& visitor;
    const FieldPath* parent = nullptr;

    template <class Value>
    void field(Value& value, const char* name, const Quantity& quantity, const char* meaning = "") const {
        using Plain = std::remove_const_t<Value>;
        if constexpr (std::is_same_v<Plain, decltype(Curve::table)>) {
            int index = 0;
            for (auto& item : value) visitor.field(item, {parent, name, index++, meaning}, quantity);
        } else {
            visitor.field(value, {parent, name, -1, meaning}, quantity);
        }
        if constexpr (is_fixed_list<Plain>) {
            int index = 0;
            for (auto& item : value) part(item, name, index++);
        }
    }

    template <class Value>
    void part(Value& value, const char* name, int index = -1) const {
        const FieldPath path{parent, name, index};
        FieldWalk{visitor, &path}.whole(value);
    }

    /// Its table, and then the rules between its fields.
    template <class Tuning>
    void whole(Tuning& t) const {
        visitor.enter(t, parent);
        FieldTable<std::remove_const_t<Tuning>>::list(t, *this);
        if constexpr (std::is_same_v<const Tuning, const Curve>) {
            rule(t.easing <= Easing::table, "Curve::easing", "must be an Easing");
        } else if constexpr (std::is_same_v<const Tuning, const Weapon>) {
            rule(t.least_range == 0 || t.least_range < t.range, "Weapon::least_range",
                 "must be 0 or below the range");
        } else if constexpr (std::is_same_v<const Tuning, const Action>) {
            float previous = 0;
            for (const auto& [begin, end] : t.windows) {
                rule(std::exchange(previous, end) <= begin && begin <= end, "Action::windows",
                     "must be in order");
            }
        }
    }

    void rule(bool holds, const char* name, const char* text) const {
        if (!holds) visitor.broken({parent, name}, text);
    }
};

template <class Tuning, class Visitor>
void walk_fields(Tuning& tuning, Visitor& visitor) {
    FieldWalk<Visitor>{visitor}.whole(tuning);
}

/// What a walk tells its visitor. Each visitor hides the calls that it cares for.
struct IdleVisitor {
    template <class Tuning>
    void enter(const Tuning& /*tuning*/, const FieldPath* /*path*/) const noexcept {}

    template <class Value>
    void field(const Value& /*value*/, const FieldPath& /*path*/,
               const Quantity& /*quantity*/) const noexcept {}

    void broken(const FieldPath& /*path*/, const char* /*rule*/) const noexcept {}
};

inline Problem problem_at(const FieldPath& path, const char* rule) noexcept {
    Problem problem{path.name, rule};
    path.spell(problem.path);
    return problem;
}

template <class Value>
bool is_within(const Value& value, const Quantity& quantity) noexcept {
    if (*quantity.rule == 0) return true;
    if constexpr (is_fixed_list<Value>) {
        return !value.overflowed();
    } else if constexpr (std::is_same_v<Value, std::optional<Angle>>) {
        return !value || detail::is_within(*value, quantity);
    } else if constexpr (std::is_same_v<Value, Angle>) {
        return detail::is_within(value.degrees(), quantity);
    } else {
        const auto number = static_cast<double>(value);
        return is_finite(number) && number <= quantity.high &&
               (quantity.above_low ? number > quantity.low : number >= quantity.low);
    }
}

/// Keeps the first rule that is broken.
struct FieldChecker : IdleVisitor {
    std::optional<Problem> problem;

    template <class Value>
    void field(const Value& value, const FieldPath& path, const Quantity& quantity) {
        if (!detail::is_within(value, quantity)) broken(path, quantity.rule);
    }

    WARY_DETAIL_OUT_OF_LINE void broken(const FieldPath& path, const char* rule) noexcept {
        if (!problem) problem = problem_at(path, rule);
    }
};

/// For `WARY_DETAIL_CHECK`.
template <class Tuning>
bool is_valid_tuning(const Tuning& tuning) {
    const std::optional<Problem> problem = wary::validate(tuning);
    if (problem) WARY_REPORT_TUNING(*problem);
    return !problem;
}

}  // namespace wary::detail

namespace wary {

/// The quantities that most fields have.
namespace quantity {
inline constexpr Quantity seconds{"seconds", "must be finite and at least 0"};
inline constexpr Quantity positive_seconds{"seconds", "must be finite and above 0", 0, 1e300, true};
inline constexpr Quantity length{"length", "must be finite and at least 0"};
inline constexpr Quantity factor{"", "must be finite and at least 0"};
inline constexpr Quantity positive_factor{"", "must be finite and above 0", 0, 1e300, true};
inline constexpr Quantity share{"", "must be from 0 to 1", 0, 1};
inline constexpr Quantity half_angle{"degrees", "must be from 0 to 180 degrees", 0, 180};
inline constexpr Quantity choice{};  ///< a flag, an enum or a number of your own
}  // namespace quantity

template <class Tuning>
std::optional<Problem> validate(const Tuning& tuning) noexcept {
    detail::FieldChecker checker;
    detail::walk_fields(tuning, checker);
    return checker.problem;
}

}  // namespace wary
