#pragma once

// The little of Godot's C interface that the add-on uses. All data crosses it as a Variant.

#include <gdextension_interface.h>

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <initializer_list>
#include <string>
#include <type_traits>
#include <utility>

namespace addon {

inline GDExtensionInterfaceGetProcAddress find_function = nullptr;

/// Declares one of the interface's functions under its own name.
#define GODOT_FUNCTION(Type, name) \
    static const auto name = reinterpret_cast<GDExtensionInterface##Type>(addon::find_function(#name))

/// A String or a StringName, each of which is one pointer.
template <GDExtensionVariantType Type>
class Text {
public:
    Text() = default;
    explicit Text(const char* text) {
        GODOT_FUNCTION(StringNewWithUtf8Chars, string_new_with_utf8_chars);
        GODOT_FUNCTION(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars);
        (Type == GDEXTENSION_VARIANT_TYPE_STRING ? string_new_with_utf8_chars
                                                 : string_name_new_with_utf8_chars)(this, text);
    }
    Text(const Text&) = delete;
    Text& operator=(const Text&) = delete;
    ~Text() {
        GODOT_FUNCTION(VariantGetPtrDestructor, variant_get_ptr_destructor);
        variant_get_ptr_destructor(Type)(this);
    }

private:
    [[maybe_unused]] void* data_ = nullptr;
};

using String = Text<GDEXTENSION_VARIANT_TYPE_STRING>;
using Name = Text<GDEXTENSION_VARIANT_TYPE_STRING_NAME>;

template <class Vec>
inline constexpr GDExtensionVariantType vector_type =
    Vec::length() == 2 ? GDEXTENSION_VARIANT_TYPE_VECTOR2 : GDEXTENSION_VARIANT_TYPE_VECTOR3;

/// A Variant of a single-precision engine. Reading it as a type that it does not hold gives zero.
class Value {
public:
    Value() = default;
    Value(bool flag) { set(GDEXTENSION_VARIANT_TYPE_BOOL, static_cast<GDExtensionBool>(flag)); }
    Value(float number) { set(GDEXTENSION_VARIANT_TYPE_FLOAT, static_cast<double>(number)); }
    Value(const glm::vec2& vector) { set(GDEXTENSION_VARIANT_TYPE_VECTOR2, vector); }
    Value(const glm::vec3& vector) { set(GDEXTENSION_VARIANT_TYPE_VECTOR3, vector); }
    Value(const char* text) { set(GDEXTENSION_VARIANT_TYPE_STRING, String(text)); }

    template <class Whole, class = std::enable_if_t<std::is_integral_v<Whole> || std::is_enum_v<Whole>>>
    Value(Whole number) {
        set(GDEXTENSION_VARIANT_TYPE_INT, static_cast<std::int64_t>(number));
    }

    Value(const Value& other) {
        GODOT_FUNCTION(VariantNewCopy, variant_new_copy);
        variant_new_copy(this, &other);
    }
    Value(Value&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
    Value& operator=(Value other) noexcept {
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    ~Value() {
        GODOT_FUNCTION(VariantDestroy, variant_destroy);
        variant_destroy(this);
    }

    /// An Array, or a packed array of the given type.
    template <class Items = std::initializer_list<Value>>
    static Value list(const Items& items, GDExtensionVariantType type = GDEXTENSION_VARIANT_TYPE_ARRAY) {
        GODOT_FUNCTION(VariantSetIndexed, variant_set_indexed);
        Value list = empty(type);
        if (items.size() > 0) list.call("resize", items.size());
        GDExtensionInt index = 0;
        GDExtensionBool is_valid = 0;
        GDExtensionBool is_outside = 0;
        for (const auto& item : items) {
            const Value& value = item;
            variant_set_indexed(&list, index++, &value, &is_valid, &is_outside);
        }
        return list;
    }

    static Value dictionary(std::initializer_list<std::pair<Value, Value>> entries) {
        GODOT_FUNCTION(VariantSetKeyed, variant_set_keyed);
        Value dictionary = empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
        GDExtensionBool is_valid = 0;
        for (const auto& [key, value] : entries) variant_set_keyed(&dictionary, &key, &value, &is_valid);
        return dictionary;
    }

    [[nodiscard]] GDExtensionVariantType type() const {
        GODOT_FUNCTION(VariantGetType, variant_get_type);
        return variant_get_type(this);
    }

    [[nodiscard]] bool flag() const { return get<GDExtensionBool>(GDEXTENSION_VARIANT_TYPE_BOOL) != 0; }
    [[nodiscard]] double real() const { return get<double>(GDEXTENSION_VARIANT_TYPE_FLOAT); }
    [[nodiscard]] float number() const { return static_cast<float>(real()); }

    template <class Whole = std::int64_t>
    [[nodiscard]] Whole whole() const {
        return static_cast<Whole>(get<std::int64_t>(GDEXTENSION_VARIANT_TYPE_INT));
    }

    template <class Vec>
    [[nodiscard]] Vec vector() const {
        return get<Vec>(vector_type<Vec>);
    }

    [[nodiscard]] std::string text() const {
        GODOT_FUNCTION(VariantStringify, variant_stringify);
        GODOT_FUNCTION(StringToUtf8Chars, string_to_utf8_chars);
        String string;
        variant_stringify(this, &string);
        const GDExtensionInt size = string_to_utf8_chars(&string, nullptr, 0);
        std::string text(static_cast<std::size_t>(size), ' ');
        string_to_utf8_chars(&string, text.data(), size);
        return text;
    }

    /// Calls `visit(const Value&)` for each item of an array.
    template <class Visit>
    void for_each(Visit visit) const {
        GODOT_FUNCTION(VariantGetIndexed, variant_get_indexed);
        for (GDExtensionInt index = 0;; ++index) {
            Value item;
            GDExtensionBool is_valid = 0;
            GDExtensionBool is_outside = 0;
            variant_get_indexed(this, index, &item, &is_valid, &is_outside);
            if (is_valid == 0 || is_outside != 0) return;
            visit(item);
        }
    }

    template <class... Arguments>
    Value call(const char* method, const Arguments&... arguments) const {  // NOLINT(modernize-use-nodiscard)
        return call(Name(method), arguments...);
    }

    template <class... Arguments>
    Value call(const Name& method, const Arguments&... arguments) const {  // NOLINT(modernize-use-nodiscard)
        GODOT_FUNCTION(VariantCall, variant_call);
        const std::array<Value, sizeof...(arguments)> values{Value(arguments)...};
        std::array<GDExtensionConstVariantPtr, sizeof...(arguments)> pointers{};
        for (std::size_t i = 0; i < values.size(); ++i) pointers[i] = &values[i];
        Value result;
        GDExtensionCallError error{};
        variant_call(const_cast<Value*>(this), &method, pointers.data(), sizeof...(arguments), &result,
                     &error);
        return result;
    }

private:
    static Value empty(GDExtensionVariantType type) {
        GODOT_FUNCTION(VariantConstruct, variant_construct);
        Value value;
        GDExtensionCallError error{};
        variant_construct(type, &value, nullptr, 0, &error);
        return value;
    }

    template <class Plain>
    void set(GDExtensionVariantType type, const Plain& plain) {
        GODOT_FUNCTION(GetVariantFromTypeConstructor, get_variant_from_type_constructor);
        get_variant_from_type_constructor(type)(this, const_cast<Plain*>(&plain));
    }

    template <class Plain>
    [[nodiscard]] Plain get(GDExtensionVariantType wanted) const {
        GODOT_FUNCTION(GetVariantToTypeConstructor, get_variant_to_type_constructor);
        Plain plain(0);
        if (type() == wanted) get_variant_to_type_constructor(wanted)(&plain, const_cast<Value*>(this));
        return plain;
    }

    std::array<std::uint64_t, 3> bytes_{};  ///< All zeros is null.
};

/// The arguments of a call from a script. One that was not given is null.
struct Arguments {
    const GDExtensionConstVariantPtr* values = nullptr;
    GDExtensionInt count = 0;
    Value none{};

    const Value& operator[](GDExtensionInt index) const {
        return index < count ? *static_cast<const Value*>(values[index]) : none;
    }
};

}  // namespace addon
