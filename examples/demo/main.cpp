// Plays a scripted level, prints what happens, and writes it as an animated SVG.

#include <cstdio>
#include <fstream>

#include "demo/film.hpp"
#include "demo/script.hpp"

int main(int argc, char** argv) {
    constexpr int hertz = 60;
    level::World world;
    demo::Film film;
    int frame = 0;
    for (const demo::Cue& cue : demo::script()) {
        const float began = world.seconds;
        for (bool done = false; !done && world.seconds < 120; ++frame) {
            level::Controls controls;
            done = cue(world, controls, world.seconds - began);
            world.step(controls, 1.f / hertz);
            if (frame % (hertz / demo::Film::frames_per_second) == 0) film.record(world);
        }
    }
    for (const level::Happening& line : world.timeline) {
        std::printf("%5.1f s  %-6s  %s\n", line.seconds, line.who.c_str(), line.what.c_str());
    }

    const char* path = argc > 1 ? argv[1] : "demo.svg";
    std::ofstream svg(path);
    film.write(svg, world);
    std::printf(svg.flush() ? "\nwrote %s\n" : "\ncould not write %s\n", path);
    return svg ? 0 : 1;
}
