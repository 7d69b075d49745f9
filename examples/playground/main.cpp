// What the page calls. Every rule runs here; the page only draws the JSON that it gets.

#include <algorithm>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "playground/code.hpp"
#include "playground/frame.hpp"
#include "playground/link.hpp"
#include "playground/plot.hpp"
#include "playground/rules.hpp"
#include "playground/safety.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#else
#define EMSCRIPTEN_KEEPALIVE
#endif

namespace {

using level::Vec;
using playground::Json;

playground::Session& session() {
    static playground::Session instance;
    return instance;
}

/// One for each stance, so that changing it costs nothing the second time.
std::map<level::Gait, wary::SafetyMap<Vec>>& safety_maps() {
    static std::map<level::Gait, wary::SafetyMap<Vec>> maps;
    return maps;
}

/// Good until the next reply.
const char* reply(const Json& json) {
    static std::string text;
    text = json.text();
    return text.c_str();
}

Json setting_json(const playground::Setting& setting) {
    return Json::object({{"path", setting.path},
                         {"tab", setting.caption.tab},
                         {"label", setting.caption.label},
                         {"meaning", setting.meaning},
                         {"unit", setting.unit},
                         {"whyIdle", playground::why_idle(setting.path)},
                         {"isIdleInHorde", playground::is_idle_in_horde(setting.path)},
                         {"isFlag", setting.type == playground::Type::flag},
                         {"choices", Json::array(setting.choices)},
                         {"initial", setting.initial},
                         {"min", setting.low},
                         {"max", setting.high},
                         {"step", setting.step}});
}

Json warning_json(const wary::Problem& problem) {
    return Json::object(
        {{"path", problem.path},
         {"text", playground::sentence_about(problem.path, playground::plain(problem.rule))}});
}

}  // namespace

extern "C" {

/// All that never changes.
EMSCRIPTEN_KEEPALIVE const char* describe() {
    const auto name = [](const playground::Stance& stance) { return stance.name; };
    return reply(Json::object({{"size", level::size},
                               {"walls", Json::array(level::walls)},
                               {"shadows", Json::array(level::shadows)},
                               {"gem", level::gem},
                               {"wayOut", level::way_out},
                               {"fullHealth", level::full_health},
                               {"bodyRadius", level::body_radius},
                               {"longestLink", playground::longest_link},
                               {"stances", Json::array(playground::stances, name)},
                               {"safetySize", Vec(playground::safety_columns, playground::safety_rows)},
                               {"settings", Json::array(playground::settings(), setting_json)}}));
}

/// Applies "path=value&...", to the level's own tuning if `afresh`. Returns all that the workshop shows.
EMSCRIPTEN_KEEPALIVE const char* retune(const char* link, bool afresh) {
    level::Tuning& tuning = session().tuning;
    if (afresh) tuning = level::level_tuning();
    const playground::LinkResult result = playground::apply_link(tuning, link);
    level::retune(session().world, tuning);
    safety_maps().clear();

    const std::map<std::string, std::string> texts = playground::texts_of(tuning);
    const auto value = [&](const playground::Setting& setting) { return texts.at(setting.path); };
    return reply(Json::object({{"complaint", result.complaint ? Json(*result.complaint) : Json()},
                               {"gone", Json::array(result.gone)},
                               {"values", Json::array(playground::settings(), value)},
                               {"warnings", Json::array(wary::lint(tuning), warning_json)},
                               {"link", playground::link_of(tuning)},
                               {"code", playground::code_of(tuning)}}));
}

/// Takes "stance metres seconds" for each rule, where the stance is an index. It changes nothing.
EMSCRIPTEN_KEEPALIVE const char* fit_rules(const char* text) {
    std::vector<playground::Rule> rules;
    std::istringstream numbers(text);
    std::size_t stance = 0;
    for (playground::Rule rule; numbers >> stance >> rule.distance >> rule.seconds;) {
        rule.stance = playground::stances[stance % std::size(playground::stances)];
        rules.push_back(rule);
    }
    return reply(playground::fit_json(session().tuning, rules));
}

EMSCRIPTEN_KEEPALIVE const char* plot(bool is_camera) {
    return reply(playground::plot_json(session().tuning, is_camera));
}

/// Keeps the tuning.
EMSCRIPTEN_KEEPALIVE void restart(bool with_horde) {
    const level::Tuning tuning = session().tuning;
    session() = {tuning, with_horde ? level::empty_world(tuning) : level::new_game(tuning)};
    if (with_horde) session().horde.emplace(session().world);
}

/// Counts round, so the page can ask for the next.
EMSCRIPTEN_KEEPALIVE void choose(std::size_t index) {
    session().chosen = index % session().watcher_count();
    session().has_chosen = true;
}

EMSCRIPTEN_KEEPALIVE void choose_nearest(float x, float y) {
    const auto distance = [&](std::size_t index) {
        return glm::distance(session().world.eye(session().watcher(index)).position, {x, y});
    };
    choose(0);
    for (std::size_t i = 1; i < session().watcher_count(); ++i) {
        if (distance(i) < distance(session().chosen)) choose(i);
    }
}

/// The timeline that it returns holds only the new lines.
EMSCRIPTEN_KEEPALIVE const char* step(float dt, float x, float y, bool runs, bool crouches, bool strikes,
                                      bool throws) {
    level::Controls controls{{x, y}, crouches ? level::Gait::crouch : level::Gait::walk, strikes, throws};
    if (runs) controls.gait = level::Gait::run;
    playground::step(session(), controls, dt);
    return reply(playground::frame_json(session()));
}

/// Computes one more point of a stance's safety map, and returns those from `first` on. A point is its
/// seconds, or null if it is safe for ever. New tuning starts the map again.
EMSCRIPTEN_KEEPALIVE const char* map_safety(bool crouches, std::size_t first) {
    const level::Gait gait = crouches ? level::Gait::crouch : level::Gait::walk;
    if (safety_maps().count(gait) == 0)
        safety_maps().emplace(gait, playground::safety_map(session().tuning, gait));
    wary::SafetyMap<Vec>& map = safety_maps().at(gait);
    map.compute(1);
    std::vector<Json> seconds;
    for (std::size_t i = first; i < map.computed(); ++i) {
        const wary::Moment moment = map.at(i % playground::safety_columns, i / playground::safety_columns);
        if (!moment.fault.empty()) return reply(Json::object({{"fault", moment.fault}}));
        const std::optional<double> time = moment.seconds ? moment.seconds : moment.horizon_seconds;
        seconds.push_back(time ? Json(*time) : Json());
    }
    return reply(Json::object({{"seconds", Json::array(seconds)}}));
}

}  // extern "C"
