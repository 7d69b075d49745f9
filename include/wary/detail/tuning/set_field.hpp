#pragma once

// Visits fields, finds one by its path, and stores a value of the right type in it.

namespace wary::detail {

template <class Visit>
struct FieldVisitor : IdleVisitor {
    Visit& visit;

    template <class Value>
    void field(Value& value, const FieldPath& path, const Quantity& quantity) const {
        char text[max_field_path] = "";
        path.spell(text);
        visit(Field{text, path.name, quantity, path.meaning}, value);
    }
};

/// A name in lower case, with nothing between its words.
inline std::string bare_name(std::string_view text) {
    std::string bare;
    for (const char c : text) {
        if (c != ' ' && c != '-' && c != '_') bare += c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
    }
    return bare;
}

template <class Enum>
std::string choices_rule() {
    std::string rule;
    for (const char* choice : wary::names_of<Enum>())
        rule.append(rule.empty() ? "must be one of " : ", ").append(choice);
    return rule;
}

// Each `store` returns the rule that the value breaks, or null.

template <class Value>
const char* store(Value& field, const FieldValue& value) {
    using Type = FieldValue::Type;
    if constexpr (std::is_enum_v<Value>) {
        const std::optional<Value> named = wary::from_name<Value>(value.name);
        static const std::string rule = detail::choices_rule<Value>();  // A `Problem` only points to it.
        if (!named) return rule.c_str();
        field = *named;
    } else if constexpr (std::is_same_v<Value, bool>) {
        if (value.type != Type::flag) return "must be true or false";
        field = value.number != 0;
    } else {
        if (value.type != Type::number || !is_finite(value.number)) return "must be a number";
        if (std::is_integral_v<Value> && value.number != std::floor(value.number))
            return "must be a whole number";
        if (value.number < static_cast<double>(std::numeric_limits<Value>::lowest())) return "is too low";
        if (value.number > static_cast<double>((std::numeric_limits<Value>::max)())) return "is too high";
        field = static_cast<Value>(value.number);
    }
    return nullptr;
}

inline const char* store(Angle& field, const FieldValue& value) {
    float number = 0;
    const char* const broken = detail::store(number, value);
    field = degrees(number);
    return broken;
}

inline const char* store(std::optional<Angle>& field, const FieldValue& value) {
    field.reset();
    return value.type == FieldValue::Type::nothing ? nullptr : detail::store(field.emplace(), value);
}

/// Past its capacity, the list overflows, which its limits refuse.
template <class Item, std::size_t Capacity>
const char* store(FixedList<Item, Capacity>& field, const FieldValue& value) {
    if (value.type != FieldValue::Type::list) return "must be a list";
    const FixedList<Item, Capacity> before = field;
    field.clear();
    for (std::size_t i = 0; i <= Capacity && static_cast<double>(i) < value.number; ++i) {
        field.push_back(i < before.size() ? before[i] : Item{});
    }
    return nullptr;
}

/// Whether `path` is `outer`, then `separator`, then anything.
inline bool lies_within(std::string_view path, std::string_view outer, char separator) noexcept {
    return path.size() > outer.size() && path[outer.size()] == separator &&
           path.substr(0, outer.size()) == outer;
}

/// A visitor for `for_each_field`.
class FieldSetter {
public:
    FieldSetter(std::string_view path, const FieldValue& value) noexcept : path_(path), value_(value) {}

    template <class Value>
    void operator()(const Field& field, Value& value) {
        if (path_ == field.path) {
            name_ = field.name;
            rule_ = detail::store(value, value_);
            if (rule_ == nullptr && !detail::is_within(value, field.quantity)) rule_ = field.quantity.rule;
        } else if (detail::lies_within(field.path, path_, '.')) {
            rule_ = value_.type == FieldValue::Type::group ? nullptr : "holds other fields: name one of them";
        } else if (detail::lies_within(field.path, path_, '[') && *name_ == 0) {
            // A table has a fixed size, and no row of its own.
            const bool fits = value_.type == FieldValue::Type::list && ++table_size_ == value_.number;
            rule_ = fits ? nullptr : "must be a list of all its values";
        } else if constexpr (is_fixed_list<Value>) {
            const ListSize needed = size_to_reach(field.path);
            if (needed.count > value.size()) static_cast<void>(detail::store(value, needed));
            if (needed.count > value.size()) rule_ = "is past the end of its list";
        }
    }

    [[nodiscard]] std::optional<Problem> problem() const {
        if (rule_ == nullptr) return std::nullopt;
        Problem problem{name_, rule_};
        path_.copy(problem.path, max_field_path - 1);
        return problem;
    }

private:
    /// 3 for the path "zones[2].cone" and the list "zones"; 0 when the path is not in that list.
    [[nodiscard]] ListSize size_to_reach(std::string_view list) const noexcept {
        if (!detail::lies_within(path_, list, '[')) return {};
        std::size_t index = 0;
        for (const char digit : path_.substr(list.size() + 1, 4)) {
            if (digit < '0' || digit > '9') break;
            index = 10 * index + static_cast<std::size_t>(digit - '0');
        }
        return {index + 1};
    }

    std::string_view path_;
    FieldValue value_;
    const char* name_ = "";
    const char* rule_ = "is not a field";
    double table_size_ = 0;
};

}  // namespace wary::detail

namespace wary {

inline std::optional<std::string> current_path(std::string_view path) {
    const std::size_t name_start = path.rfind('.') + 1;
    for (const char* gone : {"weigh_reports", "heard_events", "glance_seconds", "teleport_share",
                             "oldest_share", "patience_frames"}) {
        if (path.substr(name_start) == gone) return std::nullopt;
    }
    if (path.substr(name_start) == "slots") return std::string(path.substr(0, name_start)) + "max_attackers";
    return std::string(path);
}

template <class Enum>
std::optional<Enum> from_name(std::string_view text) {
    const std::vector<const char*> names = wary::names_of<Enum>();
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (detail::bare_name(text) == detail::bare_name(names[i])) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

template <class Tuning, class Visit>
void for_each_field(Tuning& tuning, Visit&& visit) {
    detail::FieldVisitor<Visit> visitor{{}, visit};
    detail::walk_fields(tuning, visitor);
}

template <class Tuning>
std::optional<Problem> set_field(Tuning& tuning, std::string_view path, const FieldValue& value) {
    Tuning changed = tuning;
    const std::optional<std::string> current = wary::current_path(path);
    if (!current) return std::nullopt;
    detail::FieldSetter setter(*current, value);
    wary::for_each_field(changed, setter);
    if (!setter.problem()) tuning = changed;
    return setter.problem();
}

}  // namespace wary
