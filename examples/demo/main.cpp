// Plays a scripted level, prints what happens, and writes it as an animated SVG.

#include <cstdio>
#include <fstream>

#include "demo/film.hpp"
#include "demo/script.hpp"

int main(int argc, char** argv) {
    constexpr int hertz = 60;
    level::World world = level::new_game();
    demo::Film film;
    int frame = 0;
    level::play(world, demo::script(), 1.f / hertz, [&](const level::World& now) {
        if (frame++ % (hertz / demo::Film::frames_per_second) == 0) film.record(now);
    });
    for (const level::Happening& line : world.timeline) {
        std::printf("%5.1f s  %-6s  %s\n", line.seconds, line.who.c_str(), line.what.c_str());
    }

    const char* path = argc > 1 ? argv[1] : "demo.svg";
    std::ofstream svg(path);
    film.write(svg, world);
    std::printf(svg.flush() ? "\nwrote %s\n" : "\ncould not write %s\n", path);
    return svg ? 0 : 1;
}
