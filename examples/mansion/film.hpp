#pragma once

// Records the game as an animated SVG of both floors.

#include <wary/draw.hpp>

#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "mansion/timeline.hpp"

namespace mansion {

class Film {
public:
    /// Call it after every frame.
    void record(Game& game);

    void write(std::ostream& svg, Game& game, const Timeline& timeline) const;

private:
    struct Key {
        int frame;
        std::string value;
    };

    struct Ripple {
        int frame;
        Vec place;
        float radius;
        const char* colour;
        float opacity = 0.9f;
    };

    struct Blow {
        int frame;
        Vec from;
        Vec to;
    };

    /// With `jumps`, the value does not glide from the last one.
    void set(const std::string& track, const std::string& value, bool jumps = false);
    void set_place(const std::string& who, Vec place);
    void record_observer(Game& game, wary::Id id);
    void record_noises(const Game& game);
    void record_thief(const Thief& thief);
    void record_effects(const Scene& scene, const std::vector<Happening>& happenings);

    [[nodiscard]] std::string moment(double frame) const;
    [[nodiscard]] std::string animate(const std::string& attribute, const std::string& track,
                                      bool glides = false) const;
    [[nodiscard]] std::string between(double first_frame, double last_frame) const;
    void draw_views(std::ostream& svg) const;
    void draw_people(std::ostream& svg) const;
    void draw_effects(std::ostream& svg) const;
    void draw_captions(std::ostream& svg, const Timeline& timeline) const;

    std::map<std::string, std::vector<Key>> tracks_;
    std::map<std::string, bool> was_upstairs_;
    std::vector<Ripple> ripples_;
    std::vector<Blow> blows_;
    int frame_ = 0;
};

}  // namespace mansion
