// Writes docs/images/curves.svg: seconds to detect against distance, for each curve and blend.

#include <wary/wary.hpp>

#include <cmath>
#include <cstdio>
#include <fstream>

namespace {

constexpr int columns = 4;
constexpr int width = 170;
constexpr int height = 110;
constexpr int pitch_x = 215;
constexpr int pitch_y = 165;

/// A logarithmic axis, from 0.1 s at the bottom to 20 s at the top.
double y_of(double seconds) {
    return std::round(10 * height * (1 - std::log(seconds * 10) / std::log(200))) / 10;
}

void draw_line(std::ostream& svg, wary::Easing easing, wary::Blend blend) {
    wary::ThreatProfile profile;
    profile.curve = easing;
    profile.blend = blend;
    svg << "<polyline class='" << wary::name(blend) << "' points='";
    for (int x = 0; x <= width; ++x) {
        svg << x << ','
            << y_of(wary::time_to_detect({}, profile, wary::seen_at(static_cast<float>(x), width))) << ' ';
    }
    svg << "'/>\n";
}

void draw_panel(std::ostream& svg, int index) {
    const auto easing = static_cast<wary::Easing>(index);
    svg << "<g transform='translate(" << 55 + index % columns * pitch_x << ' '
        << 75 + index / columns * pitch_y << ")'>\n"
        << "<text class='title' y='-9'>" << wary::name(easing) << "</text>\n";
    for (const double seconds : {0.1, 1.0, 5.0, 20.0}) {
        svg << "<path d='M0 " << y_of(seconds) << "h" << width << "'/><text x='-5' y='" << y_of(seconds) + 4
            << "' text-anchor='end'>" << seconds << " s</text>\n";
    }
    for (const int percent : {0, 50, 100}) {
        svg << "<path d='M" << width * percent / 100 << " 0v" << height << "'/><text x='"
            << width * percent / 100 << "' y='" << height + 15 << "' text-anchor='middle'>" << percent
            << "%</text>\n";
    }
    for (const wary::Blend blend : {wary::Blend::times, wary::Blend::rates}) draw_line(svg, easing, blend);
    svg << "</g>\n";
}

}  // namespace

int main(int argc, char** argv) {
    const char* path = argc > 1 ? argv[1] : "curves.svg";
    std::ofstream svg(path);
    svg << R"(<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 900 715' font-family='sans-serif' font-size='11' fill='#556'>
<style>path{stroke:#dde} polyline{fill:none;stroke-width:2} .rates{stroke:#d9480f} .times{stroke:#1c7ed6;stroke-dasharray:5 3}
.title{font-size:13px;font-weight:bold;fill:#223}</style>
<rect width='900' height='715' fill='#fff'/>
<text x='20' y='30' font-size='17' fill='#223'>Seconds to detect (log scale), against distance as a share of the range</text>
<g transform='translate(500 600)' font-size='14'>
<polyline class='rates' points='0,0 36,0'/><text x='46' y='5'>Blend::rates, the default</text>
<polyline class='times' points='0,28 36,28'/><text x='46' y='33'>Blend::times</text></g>
)";
    for (int index = 0; index < static_cast<int>(wary::Easing::table); ++index) draw_panel(svg, index);
    if (svg << "</svg>\n" << std::flush) return 0;
    std::fprintf(stderr, "could not write %s\n", path);
    return 1;
}
