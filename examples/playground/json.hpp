#pragma once

// Just enough to write JSON for the page.

#include <array>
#include <cmath>
#include <cstdio>
#include <initializer_list>
#include <string>
#include <type_traits>
#include <utility>

#include "level/map.hpp"

namespace playground {

class Json {
public:
    Json() = default;
    Json(bool flag) : text_(flag ? "true" : "false") {}
    Json(const char* text) : Json(std::string(text)) {}
    Json(const std::string& text) : text_("\"") {
        for (const char letter : text) {
            if (letter == '"' || letter == '\\' || letter == '\n') text_ += '\\';
            const bool is_control = static_cast<unsigned char>(letter) < ' ';
            text_ += letter == '\n' ? "n" : std::string(1, is_control ? ' ' : letter);
        }
        text_ += '"';
    }
    Json(level::Vec point) : text_('[' + Json(point.x).text_ + ',' + Json(point.y).text_ + ']') {}

    Json(const level::Box& box) : text_('[' + Json(box.low).text_ + ',' + Json(box.high).text_ + ']') {}

    /// Infinity becomes null.
    template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
    Json(Number number) {
        std::array<char, 32> digits{};
        std::snprintf(digits.data(), digits.size(), std::is_integral_v<Number> ? "%.0f" : "%.5g",
                      static_cast<double>(number));
        if (std::isfinite(static_cast<double>(number))) text_ = digits.data();
    }

    static Json object(std::initializer_list<std::pair<const char*, Json>> members) {
        return joined('{', members, '}', [](const auto& member) {
            return Json(member.first).text_ + ':' + member.second.text_;
        });
    }

    template <class Range, class Convert>
    static Json array(const Range& items, Convert&& convert) {
        return joined('[', items, ']', [&](const auto& item) { return Json(convert(item)).text_; });
    }

    template <class Range>
    static Json array(const Range& items) {
        return array(items, [](const auto& item) { return item; });
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    template <class Range, class Write>
    static Json joined(char open, const Range& items, char close, Write&& write) {
        Json json;
        json.text_ = open;
        for (const auto& item : items) json.text_ += (json.text_.size() > 1 ? "," : "") + write(item);
        json.text_ += close;
        return json;
    }

    std::string text_ = "null";
};

}  // namespace playground
