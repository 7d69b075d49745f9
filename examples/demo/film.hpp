#pragma once

// Records the world, frame by frame, as an animated SVG.

#include <wary/draw.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <ostream>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "level/words.hpp"

namespace demo {

class Film {
public:
    static constexpr int frames_per_second = 12;

    void record(const level::World& world) {
        track(world, world.camera, "camera");
        set("camera label", "0 26");
        for (const level::Guard& guard : world.guards) {
            track(world, guard, level::words_for(world.melee(guard).phase).label);
            set(guard.name + " label", has_ally_just_below(world, guard) ? "0 -28" : "0 26");
            set(guard.name + " sword", sword_of(world.melee(guard), world.eye(guard).facing));
        }
        const level::Thief& thief = world.thief;
        set("thief at", text(thief.target.position));
        set("thief size", thief.crouching ? "7" : "10");
        set("thief colour", world.since(thief.hurt_at) < 0.25f ? "#ff5d5d" : "#4fe3c1");
        set("thief blow", world.since(thief.struck_at) < 0.3f ? "M0 0L" + text(thief.facing * 1.3f) : "M0 0");

        std::string rings = "M0 0";
        for (const level::Ripple& ripple : world.ripples) {
            rings += circle(ripple.noise.position, ripple.noise.radius * ripple.age);
        }
        set("noises", rings);
        ++frames_;
    }

    void write(std::ostream& svg, const level::World& world) const {
        svg << "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 960 612' font-family='sans-serif' "
               "font-size='13'>\n"
            << "<title>A thief sneaks past a camera, is chased by two guards, and hides</title>\n"
            << "<rect width='960' height='540' fill='#2a3245'/>\n";
        for (const level::Box& shadow : level::shadows) draw_box(svg, shadow, "#171c29");
        svg << "<path fill='#ff7ad9' d='M" << text(level::gem) << "m0 -11l9 11l-9 11l-9 -11z'/>\n";
        std::vector<std::string> names{world.camera.name};
        for (const level::Guard& guard : world.guards) names.push_back(guard.name);
        for (const std::string& name : names) {
            svg << "<path fill-opacity='.2' stroke-opacity='.5'>" << play("d", name + " cone")
                << play("fill", name + " colour") << play("stroke", name + " colour") << "</path>\n";
        }
        for (const level::Box& wall : level::walls) draw_box(svg, wall, "#7684a3");
        svg << "<path fill='none' stroke='#fff' stroke-opacity='.4'>" << play("d", "noises") << "</path>\n";
        for (const std::string& name : names) draw_watcher(svg, name);
        svg << "<g>" << play("transform", "thief at") << "<circle stroke='#11151f' stroke-width='2'>"
            << play("r", "thief size") << play("fill", "thief colour")
            << "</circle><path stroke='#4fe3c1' stroke-width='4'>" << play("d", "thief blow")
            << "</path><text x='15' y='5' fill='#4fe3c1'>thief</text></g>\n";
        draw_captions(svg, world.timeline);
        svg << "</svg>\n";
    }

private:
    static constexpr float pixels_per_metre = 30;

    /// The frames at which a value changed, and what it became.
    using Track = std::vector<std::pair<int, std::string>>;

    static long pixels(float metres) { return std::lround(metres * pixels_per_metre); }
    static std::string text(level::Vec point) {
        return std::to_string(pixels(point.x)) + ' ' + std::to_string(pixels(point.y));
    }

    static std::string circle(level::Vec centre, float radius) {
        const std::string arc = "a1 1 0 1 0 ";  // SVG grows too small a radius until it spans the two ends.
        return "M" + text(centre - level::Vec(radius, 0)) + arc + text({2 * radius, 0}) + arc +
               text({-2 * radius, 0});
    }

    static bool has_ally_just_below(const level::World& world, const level::Guard& guard) {
        return std::any_of(world.guards.begin(), world.guards.end(), [&](const level::Guard& ally) {
            const level::Vec apart = world.eye(ally).position - world.eye(guard).position;
            return apart.y > 0 && apart.y < 1.3f && std::abs(apart.x) < 2.5f;
        });
    }

    static std::string sword_of(const wary::Melee<level::Vec>& melee, level::Vec ahead) {
        if (!melee.weapon_in_hand) return "M0 0";
        const level::Vec hand = level::Vec(-ahead.y, ahead.x) * 0.35f;
        return "M" + text(hand) + "L" + text(melee.hitbox_on ? ahead * 1.5f : hand * 1.8f + ahead * 0.8f);
    }

    /// In steps from point to point, leaving out any that is within a few pixels of the last.
    static std::string path_of(wary::Span<const level::Vec> points) {
        std::string path = "M" + text(points[0]) + "l";
        level::Vec last = glm::round(points[0] * pixels_per_metre);
        for (std::size_t i = 1; i < points.size(); ++i) {
            const level::Vec point = glm::round(points[i] * pixels_per_metre);
            const bool is_fine_detail = i + 1 < points.size() &&
                                        glm::distance(points[i], points[i + 1]) < 0.4f &&
                                        glm::distance(point, last) < 12 && i > 1;
            if (is_fine_detail) continue;
            path += text((point - last) / pixels_per_metre) + ' ';
            last = point;
        }
        return path + "z";
    }

    void set(const std::string& name, const std::string& value) {
        Track& track = tracks_[name];
        if (track.empty() || track.back().second != value) track.emplace_back(frames_, value);
    }

    void track(const level::World& world, const level::Watcher& watcher, const std::string& status) {
        static const char* const colours[] = {"#8fb8ff", "#ffd166", "#ff5d5d", "#ff9f45"};  // by Alert
        std::map<std::string, std::string> parts{{"at", text(world.eye(watcher).position)},
                                                 {"status", status},
                                                 {"cone", "M0 0"},
                                                 {"colour", "#9aa7c4"},
                                                 {"meter", "0"},
                                                 {"memory", "M0 0"}};
        wary::Pen<level::Vec> pen;
        pen.cast = [](const wary::Ray<level::Vec>& ray) { return level::physics().cast(ray); };
        pen.view = [&](auto /*who*/, wary::Span<const level::Vec> outline, wary::Alert alert) {
            // A view that goes all the way round needs no line to the eye.
            const bool is_closed = glm::distance(outline[1], outline[outline.size() - 1]) < 0.01f;
            parts["cone"] = is_closed ? path_of({&outline[1], outline.size() - 1}) : path_of(outline);
            parts["colour"] = colours[static_cast<int>(alert)];
        };
        pen.meter = [&](auto /*who*/, level::Vec /*eye*/, float level, wary::Alert /*alert*/) {
            parts["meter"] = std::to_string(std::lround(level * 40));
        };
        pen.memory = [&](auto /*who*/, const wary::Memory<level::Vec>& memory, wary::Alert /*alert*/) {
            parts["memory"] += circle(memory.position, 0.4f);
        };
        wary::draw(world.crowd, watcher.handle, pen);
        for (const auto& [part, value] : parts) set(watcher.name + ' ' + part, value);
    }

    [[nodiscard]] std::string play(const std::string& attribute, const Track& track) const {
        std::ostringstream times;
        std::string values;
        times.precision(4);
        for (const auto& [frame, value] : track) {
            times << (frame > 0 ? ";" : "") << static_cast<double>(frame) / frames_;
            values += (frame > 0 ? ";" : "") + value;
        }
        return std::string(attribute == "transform" ? "<animateTransform type='translate'" : "<animate") +
               " attributeName='" + attribute + "' calcMode='discrete' repeatCount='indefinite' dur='" +
               std::to_string(static_cast<double>(frames_) / frames_per_second) + "s' keyTimes='" +
               times.str() + "' values='" + values + "'/>";
    }

    [[nodiscard]] std::string play(const std::string& attribute, const std::string& track) const {
        return play(attribute, tracks_.at(track));
    }

    static void draw_box(std::ostream& svg, const level::Box& box, const char* colour) {
        svg << "<path fill='" << colour << "' d='M" << text(box.low) << 'H' << pixels(box.high.x) << 'V'
            << pixels(box.high.y) << 'H' << pixels(box.low.x) << "z'/>\n";
    }

    void draw_watcher(std::ostream& svg, const std::string& name) const {
        const bool is_guard = tracks_.count(name + " sword") > 0;
        const std::string colour = play("fill", name + " colour");
        svg << "<path fill='none' stroke='#fff' stroke-dasharray='3 3'>" << play("d", name + " memory")
            << "</path>\n"
            << "<g text-anchor='middle' fill='#e8ecf5'>" << play("transform", name + " at")
            << "<circle r='10' stroke='#11151f' stroke-width='2'>" << colour << "</circle>\n"
            << "<g transform='translate(-20 " << (is_guard ? -22 : 32)
            << ")'><rect width='40' height='6' fill='#11151f'/><rect height='6'>" << colour
            << play("width", name + " meter") << "</rect></g>\n";
        if (is_guard) {
            svg << "<text y='4' font-size='11' font-weight='bold' fill='#11151f'>" << name[0]
                << "</text><path stroke='#fff' stroke-width='3' stroke-linecap='round'>"
                << play("d", name + " sword") << "</path>\n";
        }
        // Text cannot be animated, so each status is there throughout, and shown in its turn.
        const Track& statuses = tracks_.at(name + " status");
        std::set<std::string> distinct;
        for (const auto& change : statuses) distinct.insert(change.second);
        svg << "<g>" << play("transform", name + " label");
        for (const std::string& status : distinct) {
            Track shown;
            for (const auto& [frame, value] : statuses) {
                shown.emplace_back(frame, value == status ? "1" : "0");
            }
            svg << "<text>" << status << play("opacity", shown) << "</text>\n";
        }
        svg << "</g></g>\n";
    }

    /// The last three lines of the timeline, scrolling.
    void draw_captions(std::ostream& svg, const std::vector<level::Happening>& timeline) const {
        Track scroll{{0, "0 0"}};
        svg << "<rect y='540' width='960' height='72' fill='#11151f'/><clipPath id='strip'><rect y='546' "
               "width='960' height='60'/></clipPath>"
               "<g clip-path='url(#strip)'><g fill='#e8ecf5' font-size='14'>\n";
        for (std::size_t i = 0; i < timeline.size(); ++i) {
            const level::Happening& line = timeline[i];
            svg << "<text x='16' y='" << 620 + 20 * i << "'><tspan fill='#8a96b3'>"
                << std::lround(line.seconds) << " s</tspan><tspan x='60' font-weight='bold'>" << line.who
                << "</tspan> " << line.what << "</text>\n";
            const int frame =
                std::clamp(static_cast<int>(std::ceil(line.seconds * frames_per_second)), 1, frames_);
            scroll.emplace_back(frame, "0 -" + std::to_string(20 * (i + 1)));
        }
        svg << play("transform", scroll) << "</g></g>\n";
    }

    std::map<std::string, Track> tracks_;
    int frames_ = 0;
};

}  // namespace demo
