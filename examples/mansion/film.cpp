#include "mansion/film.hpp"

#include <wary/adapters/bullet.hpp>
#include <wary/adapters/opacity.hpp>

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace mansion {
namespace {

constexpr float pixels_per_metre = 16;
constexpr float upper_panel_begins = 3;  ///< its X in the level
constexpr int frames_per_key = 10;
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
std::string offset(Vec way) { return join(pixels(way.x), ' ', pixels(way.z)); }
std::string spot(Vec point) { return join(x_of(point), ' ', y_of(point)); }

Vec turned(Vec way, float degrees) {
    const float heading = std::atan2(way.z, way.x) + glm::radians(degrees);
    return {std::cos(heading), 0, std::sin(heading)};
}

/// The outline of a level fan of rays, from its centre, cut short by walls, shut doors and the panel.
std::string fan(Engine& engine, Vec centre, Vec facing, float half_degrees, float range, int sides) {
    const wary::OpacityQuery walls(
        wary::BulletQuery(engine.physics.world()),
        [](const auto& object, wary::Sense) { return opacity_to_sight(Physics::material_of(object)); });
    std::string path = "M0 0";
    for (int i = 0; i <= sides; ++i) {
        const float share = 2 * static_cast<float>(i) / static_cast<float>(sides) - 1;
        Vec way = range * turned(facing, half_degrees * share);
        const float edge =
            std::clamp(centre.x + way.x, is_upstairs(centre) ? upper_panel_begins : 0, grounds_width);
        if (edge != centre.x + way.x && way.x != 0) way *= (edge - centre.x) / way.x;
        const std::optional<wary::Hit> hit = walls.cast(wary::Ray<Vec>{centre, centre + way});
        path += " " + offset(hit ? hit->fraction * way : way);
    }
    return path;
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
        svg << "<path transform='translate(" << spot(lamp.position) << ")' fill='url(#lamp" << lamp.radius
            << ")' d='" << fan(engine, lamp.position, east, 180, lamp.radius, 120) << "'/>\n";
    }
    svg << "</g>\n";
    for (const Room& room : rooms) svg << label(room.centre, room.name);
    svg << label({18, upstairs, 9.2f}, "open to the hall") << label({17.5f, 0, 3.5f}, "stair")
        << label({17.5f, upstairs, 3.5f}, "stair") << label(gate + 1.8f * east, "gate")
        << label(locker + Vec(1.8f, 0, 0.3f), "locker");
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
        {"<path d='M0-6 6 0 0 6-6 0Z' fill='#ff7ad9'/>", "jewel"},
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
    const wary::Observer<Vec>& observer = *crowd.find(game.minds.observers[id]);
    const wary::Cone cone = crowd.senses(observer.tuning)->vision.zones[0].cone;
    const wary::Alert alert = crowd.lead(game.minds.observers[id]).alert;
    const bool is_guard = id != camera_id;
    const bool is_awake = !is_guard || game.engine.is_awake(id);
    const std::string who = name_of(id);
    const Vec eye = observer.eye.position - (is_guard ? Vec(0) : up);
    set_place(who, eye - eye_height);
    set(who + " view",
        fan(game.engine, eye, observer.eye.facing, cone.half_angle.degrees(), is_awake ? cone.range : 0, 10));
    set(who + " colour", is_awake ? colour_of(alert) : unconscious_colour);
    set(who + " meter", join(std::lround(game.awareness(id).threat.level * 63), " 63"));
    const bool is_armed = is_guard && is_awake && game.engine.scene.is_armed[id];
    set(who + " weapon", "M0 0 " + offset(is_armed ? turned(observer.eye.facing, 20) : Vec(0)));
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
        if (event == Event::stone) ripples_.push_back({frame_, place, 4, "#fff"});
        if (event == Event::footstep) ripples_.push_back({frame_, place, 1.2f, "#fff"});
        if (event == Event::shouted) ripples_.push_back({frame_, place, 6, "#fff"});
        if (event == Event::knocked_out) ripples_.push_back({frame_, place, 1.5f, unconscious_colour});
        if (event == Event::raised_alarm) ripples_.push_back({frame_, camera_mount, 25, detected_colour});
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
        times += moment(key.frame) + ";";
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

void Film::draw_view(std::ostream& svg, const std::string& who) const {
    const std::string id = "view-" + who.substr(who.rfind(' ') + 1);
    svg << "<g>" << animate("transform", who + " place", true) << animate("color", who + " colour")
        << "<radialGradient id='" << id
        << "' gradientUnits='userSpaceOnUse' cx='0' cy='0' r='230'><stop stop-color='currentColor' "
           "stop-opacity='.34'/>"
        << "<stop offset='1' stop-color='currentColor' stop-opacity='.02'/></radialGradient><path fill='url(#"
        << id << ")'>" << animate("d", who + " view", true) << "</path></g>\n";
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
            << ")'><circle fill='none' stroke-width='" << (ripple.radius > 10 ? 5 : 1.5) << "' stroke='"
            << ripple.colour << "' transform='translate(" << spot(ripple.place)
            << ")'><animate attributeName='r' values='0;0;2;" << pixels(ripple.radius) << ";0;0' " << when
            << "/><animate attributeName='opacity' values='0;0;.9;0;0;0' " << when << "/></circle></g>\n";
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
    for (int radius = 4; radius <= 7; ++radius) {
        svg << "<radialGradient id='lamp" << radius << "' gradientUnits='userSpaceOnUse' cx='0' cy='0' r='"
            << pixels(static_cast<float>(radius))
            << "'><stop stop-color='#ffcf7a' stop-opacity='.36'/><stop offset='1' stop-color='#ffcf7a' "
               "stop-opacity='0'/></radialGradient>\n";
    }
    svg << "<rect width='1100' height='592' rx='8' fill='#0b0e16'/>\n<g font-size='15' font-weight='bold' "
           "fill='#e8edf8'>"
        << "<text x='20' y='26'>Ground floor</text><text x='584' y='26'>Upper floor</text></g>"
        << "<text x='1080' y='26' text-anchor='end' fill='#7c88a6'>shown at twice the speed</text>\n";
    draw_floors(svg, game.engine);
    svg << "<g clip-path='url(#panels)'>\n";
    for (wary::Id id = 0; id <= camera_id; ++id) draw_view(svg, name_of(id));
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
