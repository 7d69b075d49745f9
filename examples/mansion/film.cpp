#include "mansion/film.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace mansion {
namespace {

constexpr float pixels_per_metre = 16;
constexpr float upper_panel_begins = 3;  ///< its X in the level
constexpr int frames_per_key = 6;
constexpr double playback_speed = 2;
constexpr const char* thief_colour = "#4fe3c1";
constexpr const char* calm_colour = "#9db4e0";
constexpr const char* suspicious_colour = "#ffd95a";
constexpr const char* searching_colour = "#ff9a3d";
constexpr const char* detected_colour = "#ff4d5e";
constexpr const char* unconscious_colour = "#a678e0";

template <class... Parts>
std::string join(const Parts&... parts) {
    std::ostringstream text;
    (text << ... << parts);
    return text.str();
}

long pixels(float metres) { return std::lround(metres * pixels_per_metre); }

/// The two floors are drawn side by side.
bool is_upstairs(Vec point) { return point.y > upstairs - 0.5f; }
long x_of(Vec point) { return pixels(point.x) + (is_upstairs(point) ? 536 : 20); }
long y_of(Vec point) { return pixels(point.z) + 48; }
std::string spot(Vec point) { return join(x_of(point), ' ', y_of(point)); }

/// An outline as a path, on the panel of `floor`. It leaves out points that make less than a pixel's
/// difference, which keeps the file small.
std::string path_of(wary::Span<const Vec> outline, Vec floor) {
    const auto pixel = [&](std::size_t i) {
        const Vec point{outline[i % outline.size()].x, floor.y, outline[i % outline.size()].z};
        return glm::vec2(x_of(point), y_of(point));
    };
    glm::vec2 last = pixel(0);
    std::string path = join('M', last.x, ' ', last.y, 'l');
    for (std::size_t i = 1; i < outline.size(); ++i) {
        const glm::vec2 step = pixel(i) - last;
        const glm::vec2 past = pixel(i + 1) - last;
        const bool is_on_the_way = std::abs(step.x * past.y - step.y * past.x) <= glm::length(past) &&
                                   glm::dot(step, past - step) >= 0;
        if (is_on_the_way) continue;
        path += join(step.x < 0 ? "" : " ", step.x, step.y < 0 ? "" : " ", step.y);
        last = pixel(i);
    }
    return path + " 0 0z";
}

const char* colour_of(wary::Alert alert) {
    return std::array{calm_colour, suspicious_colour, searching_colour,
                      detected_colour}[static_cast<std::size_t>(wary::severity(alert))];
}

/// What a plan of the floor shows of a block: nothing for one over a doorway or under a window.
const char* fill_of(const Block& block) {
    const float bottom = block.low.y - (is_upstairs(block.low) ? upstairs : 0);
    switch (block.material) {
        case Material::wall: return bottom < 1 && block.high.y - block.low.y > 1 ? "#8d99b8" : nullptr;
        case Material::glass: return "#5cc8ff";
        case Material::rail: return "#66718f";
        case Material::hedge: return "#2f6a48";
        case Material::furniture: return "#55483f";
        default: return nullptr;
    }
}

std::string rectangle(Vec low, Vec high, const std::string& style, const std::string& inside = {}) {
    return join("<rect x='", x_of(low), "' y='", y_of(low), "' width='", pixels(high.x) - pixels(low.x),
                "' height='", pixels(high.z) - pixels(low.z), "' ", style, ">", inside, "</rect>\n");
}

std::string label(Vec place, const char* text) {
    return join("<text class='room' transform='translate(", spot(place), ")'>", text, "</text>\n");
}

void draw_routes(std::ostream& svg, const wary::Crowd<Vec>& crowd, const Navigation& navigation) {
    wary::Pen<Vec> pen;
    pen.route = [&](wary::ObserverHandle, wary::Span<const wary::Waypoint<Vec>> route, std::size_t) {
        svg << "<path fill='none' stroke='" << calm_colour << "' opacity='.3' stroke-dasharray='1 4' d='M";
        for (std::size_t i = 0; i < route.size(); ++i) {
            const Path leg = navigation.path(route[i].position, route[(i + 1) % route.size()].position);
            for (const Vec& corner : leg.corners) svg << ' ' << spot(corner);
        }
        svg << "'/>\n";
    };
    wary::draw(crowd, pen);
}

void draw_floors(std::ostream& svg, Engine& engine) {
    svg << rectangle({0, 0, 0}, {grounds_width, 0, grounds_depth}, "rx='6' fill='#15261f'")
        << rectangle({upper_panel_begins, upstairs, 0}, {grounds_width, 0, grounds_depth},
                     "rx='6' fill='#111a1c'")
        << rectangle({4, 0, 0}, {grounds_width, 0, 16}, "fill='#20273a'")
        << rectangle({4, upstairs, 0}, {grounds_width, 0, 16}, "fill='#0e121c'");
    for (const Block& block : blocks) {
        if (block.material == Material::floor && block.low.y > 0) {
            svg << rectangle(block.low, block.high, "fill='#20273a' shape-rendering='crispEdges'");
        }
        for (const float floor : {0.f, upstairs}) {
            if (block.material != Material::stair) continue;
            svg << rectangle(
                block.low + floor * up, block.high,
                join("fill='#8d99b8' stroke='#0e121c' opacity='", 0.12f + block.high.y / 10, "'"));
        }
    }
    svg << "<g clip-path='url(#panels)'>";
    for (const Lamp& lamp : lamps) {
        std::array<Vec, 256> buffer{};
        const auto lit =
            wary::outline(wary::Eye<Vec>{lamp.position, east, up},
                          wary::Cone{wary::degrees(180), lamp.radius}, engine.physics.opacity(), buffer);
        const std::string id = join("lamp", &lamp - lamps.data());
        svg << "<radialGradient id='" << id << "' href='#glow' gradientUnits='userSpaceOnUse' cx='"
            << x_of(lamp.position) << "' cy='" << y_of(lamp.position) << "' r='" << pixels(lamp.radius)
            << "'/><path fill='url(#" << id << ")' d='" << path_of(lit.points, lamp.position) << "'/>\n";
    }
    svg << "</g>\n";
    for (const Room& room : rooms) svg << label(room.centre, room.name);
    svg << label({18, upstairs, 9.2f}, "open to the hall") << label({17.5f, 0, 3.5f}, "stair")
        << label({17.5f, upstairs, 3.5f}, "stair") << label(gate + 1.8f * east, "gate")
        << label(jewel + 1.5f * east + 0.2f * south, "jewel") << label(locker + Vec(1.8f, 0, 0.3f), "locker");
}

void draw_legend(std::ostream& svg) {
    const std::array<std::pair<const char*, const char*>, 6> people{{{thief_colour, "thief"},
                                                                     {calm_colour, "guard on duty"},
                                                                     {suspicious_colour, "suspicious"},
                                                                     {searching_colour, "searching"},
                                                                     {detected_colour, "sees the thief"},
                                                                     {unconscious_colour, "knocked out"}}};
    const std::array<std::pair<const char*, const char*>, 6> things{{
        {"<path d='M-9 0 9-7V7Z' fill='#9db4e0' opacity='.5'/>", "field of view"},
        {"<circle r='7' fill='none' stroke='#fff' opacity='.7'/>", "noise or shout"},
        {"<circle r='6' fill='none' stroke-dasharray='2 2' stroke='#4fe3c1'/>", "thief overhead"},
        {"<path d='M-8 0H8' stroke='#5cc8ff' stroke-width='4'/>", "glass"},
        {"<path d='M-8 0H8' stroke='#c98d4b' stroke-width='4'/>", "door"},
        {"<path d='M-4-4 4 4M-4 4 4-4' stroke='#ff9a3d' stroke-width='2'/>", "a guard's clue"},
    }};
    for (std::size_t i = 0; i < people.size(); ++i) {
        svg << "<g transform='translate(830 " << 468 + 20 * i << ")'><circle r='6' fill='" << people[i].first
            << "'/><text x='14' y='4'>" << people[i].second << "</text><g transform='translate(140)'>"
            << things[i].first << "<text x='16' y='4'>" << things[i].second << "</text></g></g>\n";
    }
}

}  // namespace

void Film::set(const std::string& track, const std::string& value, bool jumps) {
    std::vector<Key>& keys = tracks_[track];
    const std::size_t count = keys.size();
    if (count >= 2 && keys[count - 1].value == value && keys[count - 2].value == value) keys.pop_back();
    if (jumps && count > 0) keys.push_back({frame_, keys.back().value});
    keys.push_back({frame_, value});
}

void Film::set_place(const std::string& who, Vec place) {
    set(who + " place", spot(place),
        std::exchange(was_upstairs_[who], is_upstairs(place)) != is_upstairs(place));
}

void Film::record_observer(Game& game, wary::Id id) {
    const wary::Crowd<Vec>& crowd = game.minds.crowd;
    const wary::Eye<Vec>& eye = crowd.find(game.minds.observers[id])->eye;
    const Vec feet = eye.position - eye_height;

    // These stand for whatever the pen is not asked to draw.
    std::array<std::string, 2> views{"M0 0", "M0 0"};
    std::string clue = "M0 0";
    const char* colour = unconscious_colour;
    float meter = 0;

    wary::Pen<Vec> pen;
    pen.cast = [walls = game.engine.physics.opacity()](const wary::Ray<Vec>& ray) { return walls.cast(ray); };
    pen.view = [&](wary::ObserverHandle, wary::Span<const Vec> outline, wary::Alert alert) {
        views[is_upstairs(feet) ? 1 : 0] = path_of(outline, feet);
        colour = colour_of(alert);
    };
    pen.meter = [&](wary::ObserverHandle, const Vec&, float level, wary::Alert) { meter = level; };
    pen.lead = [&](wary::ObserverHandle, const Vec&, const wary::Lead<Vec>& lead) {
        if (!lead.visible) clue = join('M', spot(lead.position), "m-4-4 8 8m0-8-8 8");
    };
    wary::draw(crowd, game.minds.observers[id], pen);

    const std::string who = name_of(id);
    set_place(who, feet);
    set(who + " ground", views[0]);
    set(who + " upper", views[1]);
    set(who + " clue", clue);
    set(who + " colour", colour);
    set(who + " meter", join(std::lround(meter * 63), " 63"));
    const bool is_armed = id != camera_id && game.engine.is_awake(id) && game.melee(id).weapon_in_hand;
    const Vec blade = is_armed ? eye.facing + 0.35f * glm::cross(eye.facing, up) : Vec(0);
    set(who + " weapon", join("M0 0 ", pixels(blade.x), ' ', pixels(blade.z)));
}

void Film::record_noises(const Game& game) {
    wary::Pen<Vec> pen;
    pen.noise = [&](const wary::Noise<Vec>& noise, bool is_shout) {
        const Vec place = noise.position - (is_shout ? eye_height : Vec(0));
        ripples_.push_back({frame_, place, noise.radius, "#fff", noise.kind == kind::clatter ? 0.9f : 0.35f});
    };
    wary::draw(game.minds.crowd, pen);
    for (const wary::CrowdEvent& event : game.events) {
        if (event.called_out && event.observer_id == camera_id)
            ripples_.push_back({frame_, camera_mount, 25, detected_colour});
    }
}

void Film::record_thief(const Thief& thief) {
    set_place("thief", thief.pose.feet);
    set_place("thief below", thief.pose.feet * Vec(1, 0, 1));
    set("thief above", thief.is_present && is_upstairs(thief.pose.feet) ? ".7" : "0");
    set("thief size", thief.crouches ? "5.5" : "7.5");
    const char* opacity = thief.is_in_locker ? ".6" : "1";
    set("thief opacity", thief.is_present ? opacity : "0");
    set("jewel here", thief.has_jewel ? "0" : "1");
    set("jewel carried", thief.has_jewel ? "1" : "0");
}

void Film::record_effects(const Scene& scene, const std::vector<Happening>& happenings) {
    for (const auto& [event, who, place] : happenings) {
        if (event == Event::knocked_out) ripples_.push_back({frame_, place, 1.5f, unconscious_colour});
        if (event == Event::blow_landed) {
            const Vec thief = scene.thief.pose.feet;
            ripples_.push_back({frame_, thief, 1.5f, detected_colour});
            blows_.push_back({frame_, place, {thief.x, place.y, thief.z}});
            if (is_upstairs(place) != is_upstairs(thief))
                blows_.push_back({frame_, {place.x, thief.y, place.z}, thief});
        }
    }
}

void Film::record(Game& game) {
    const Scene& scene = game.engine.scene;
    record_noises(game);
    record_effects(scene, game.engine.happenings);
    record_effects(scene, game.engine.deeds);
    if (frame_ % frames_per_key == 0) {
        for (wary::Id id = 0; id <= camera_id; ++id) record_observer(game, id);
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            if (blocks[i].material == Material::door)
                set(join("door ", i), game.engine.is_open(i) ? ".15" : "1");
        }
        record_thief(scene.thief);
    }
    ++frame_;
}

/// As a share of the whole film.
std::string Film::moment(double frame) const {
    return join(std::round(std::min(frame / frame_, 1.0) * 1e4) / 1e4);
}

std::string Film::animate(const std::string& attribute, const std::string& track, bool glides) const {
    const std::vector<Key>& keys = tracks_.at(track);
    std::string times;
    std::string values;
    for (const Key& key : keys) {
        // A value that jumps does so half a key early, to keep level with those that glide.
        times += moment(glides ? key.frame : std::max(key.frame - frames_per_key / 2, 0)) + ";";
        values += key.value + ";";
    }
    return join(attribute == "transform" ? "<animateTransform type='translate'" : "<animate",
                " attributeName='", attribute, "' dur='", frame_ / playback_speed / frames_per_second,
                "s' repeatCount='indefinite' calcMode='", glides ? "linear" : "discrete", "' keyTimes='",
                times, "1' values='", values, keys.back().value, "'/>");
}

/// The timing of an animation with six values: two for before, one for each of these frames, and two for
/// after.
std::string Film::between(double first_frame, double last_frame) const {
    return join("dur='", frame_ / playback_speed / frames_per_second,
                "s' repeatCount='indefinite' keyTimes='0;", moment(first_frame), ';', moment(first_frame),
                ';', moment(last_frame), ';', moment(last_frame), ";1'");
}

void Film::draw_views(std::ostream& svg) const {
    for (wary::Id id = 0; id <= camera_id; ++id) {
        const std::string who = name_of(id);
        svg << "<g fill='currentColor' stroke='currentColor'>" << animate("color", who + " colour");
        for (const char* floor : {"ground", "upper"}) {
            svg << "<path fill-opacity='.12' stroke-opacity='.25' clip-path='url(#" << floor << ")'>"
                << animate("d", join(who, ' ', floor)) << "</path>";
        }
        svg << "<path stroke-width='2'>" << animate("d", who + " clue") << "</path></g>\n";
    }
}

void Film::draw_people(std::ostream& svg) const {
    const std::string gem = "<path d='M0-6 6 0 0 6-6 0Z' fill='#ff7ad9' transform='translate(";
    svg << gem << spot(jewel) << ")'>" << animate("opacity", "jewel here") << "</path>\n";
    for (wary::Id id = 0; id <= camera_id; ++id) {
        const std::string who = name_of(id);
        const bool is_camera = id == camera_id;
        svg << "<g>" << animate("transform", who + " place", true) << animate("color", who + " colour")
            << "<path stroke='#fff' stroke-width='2' stroke-linecap='round'>"
            << animate("d", who + " weapon", true) << "</path>"
            << (is_camera ? "<rect x='-6' y='-6' width='12' height='12' rx='2'" : "<circle r='7'")
            << " fill='currentColor' stroke='#0b0e16' stroke-width='1.5'/>"
            << "<circle r='10' fill='none' stroke='currentColor' stroke-width='2' transform='rotate(-90)'>"
            << animate("stroke-dasharray", who + " meter", true) << "</circle><text class='name' y='-13'>"
            << (is_camera ? "camera" : who + (duties[id].is_archer ? " (archer)" : "")) << "</text></g>\n";
    }
    svg << "<circle r='11' fill='none' stroke-dasharray='2 2' stroke='" << thief_colour << "'>"
        << animate("transform", "thief below place", true) << animate("opacity", "thief above")
        << "</circle>\n";
    svg << "<g>" << animate("transform", "thief place", true) << animate("opacity", "thief opacity")
        << "<circle r='14' opacity='.22' fill='" << thief_colour
        << "'/><circle stroke='#0b0e16' stroke-width='1.5' fill='" << thief_colour << "'>"
        << animate("r", "thief size", true) << "</circle>" << gem << "7 -6) scale(.7)'>"
        << animate("opacity", "jewel carried")
        << "</path><text class='name' y='22' style='fill:" << thief_colour << "'>thief</text></g>\n";
}

void Film::draw_effects(std::ostream& svg) const {
    for (const Ripple& ripple : ripples_) {
        const std::string when =
            between(ripple.frame, ripple.frame + 30 + 3 * static_cast<double>(ripple.radius));
        svg << "<g clip-path='url(#" << (is_upstairs(ripple.place) ? "upper" : "ground")
            << ")'><circle fill='none' stroke-width='" << (ripple.radius > 20 ? 5 : 1.5) << "' stroke='"
            << ripple.colour << "' transform='translate(" << spot(ripple.place)
            << ")'><animate attributeName='r' values='0;0;2;" << pixels(ripple.radius) << ";0;0' " << when
            << "/><animate attributeName='opacity' values='0;0;" << ripple.opacity << ";0;0;0' " << when
            << "/></circle></g>\n";
    }
    for (const Blow& blow : blows_) {
        svg << "<path opacity='0' stroke='#fff' stroke-width='2' d='M" << spot(blow.from) << ' '
            << spot(blow.to) << "'><animate attributeName='opacity' values='0;0;1;0;0;0' "
            << between(blow.frame, blow.frame + 30) << "/></path>\n";
    }
}

/// A list that scrolls up by one row as each line comes due.
void Film::draw_captions(std::ostream& svg, const Timeline& timeline) const {
    std::string times = "0";
    std::string shifts = "0 20";
    svg << "<g mask='url(#captions)'><g font-size='14'>\n";
    for (std::size_t i = 0; i < timeline.lines.size(); ++i) {
        const Timeline::Line& line = timeline.lines[i];
        const long whole = std::lround(std::floor(line.seconds));
        svg << "<text y='" << 572 + 20 * i << "'><tspan x='20' fill='#7c88a6'>" << whole / 60 << ':'
            << whole % 60 / 10 << whole % 10 << "</tspan><tspan x='62' fill='"
            << (line.subjects[0] == name_of(thief_id) ? thief_colour : "#e8edf8") << "'>" << line.text()
            << "</tspan></text>\n";
        times += ";" + moment(line.seconds * frames_per_second);
        shifts += join(";0 -", 20 * i);
    }
    svg << "<animateTransform type='translate' attributeName='transform' calcMode='discrete' "
           "repeatCount='indefinite' dur='"
        << frame_ / playback_speed / frames_per_second << "s' keyTimes='" << times << "' values='" << shifts
        << "'/></g></g>\n"
        << "<path d='M20 444H1080' stroke='#222a3d' stroke-width='3'/><rect x='20' y='442.5' height='3' "
           "fill='"
        << thief_colour << "'><animate attributeName='width' values='0;0;0;1060;1060;1060' "
        << between(0, frame_) << "/></rect>\n";
}

void Film::write(std::ostream& svg, Game& game, const Timeline& timeline) const {
    svg << "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1100 592' font-family='sans-serif' "
           "font-size='12' fill='#b7c1d9'>\n"
        << "<title>A thief steals a jewel from a mansion with eight guards and a camera</title>\n"
        << "<style>.room{fill:#77839f;font-size:10px;text-anchor:middle;letter-spacing:.5px}"
        << ".name{fill:#e8edf8;font-size:10px;text-anchor:middle;stroke:#0b0e16;stroke-width:2.5px;paint-"
           "order:stroke}</style>\n"
        << "<clipPath id='panels'><path d='M20 48h544v384H20zM584 48h496v384H584z'/></clipPath>\n"
        << "<clipPath id='ground'><path d='M20 48h544v384H20z'/></clipPath>"
        << "<clipPath id='upper'><path d='M584 48h496v384H584z'/></clipPath>\n"
        << "<linearGradient id='fade' x2='0' y2='1'><stop stop-color='#444'/><stop offset='.9' "
           "stop-color='#fff'/></linearGradient>"
        << "<mask id='captions' maskUnits='userSpaceOnUse'><rect y='457' width='810' height='120' "
           "fill='url(#fade)'/></mask>\n";
    svg << "<radialGradient id='glow'><stop stop-color='#ffcf7a' stop-opacity='.36'/>"
           "<stop offset='1' stop-color='#ffcf7a' stop-opacity='0'/></radialGradient>\n";
    svg << "<rect width='1100' height='592' rx='8' fill='#0b0e16'/>\n<g font-size='15' font-weight='bold' "
           "fill='#e8edf8'>"
        << "<text x='20' y='26'>Ground floor</text><text x='584' y='26'>Upper floor</text></g>"
        << "<text x='1080' y='26' text-anchor='end' fill='#7c88a6'>shown at twice the speed</text>\n";
    draw_floors(svg, game.engine);
    draw_routes(svg, game.minds.crowd, game.engine.navigation);
    svg << "<g clip-path='url(#panels)'>\n";
    draw_views(svg);
    draw_effects(svg);
    svg << "</g>\n";
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const Block& block = blocks[i];
        if (const char* fill = fill_of(block))
            svg << rectangle(block.low, block.high, join("fill='", fill, "'"));
        if (block.material == Material::door)
            svg << rectangle(block.low, block.high, "fill='#c98d4b'", animate("opacity", join("door ", i)));
    }
    svg << rectangle(locker - Vec(0.6f, 0, 0.7f), locker + Vec(0.6f, 0, 0.7f),
                     "fill='#33405e' stroke='#8d99b8'");
    draw_people(svg);
    draw_captions(svg, timeline);
    draw_legend(svg);
    svg << "</svg>\n";
}

}  // namespace mansion
