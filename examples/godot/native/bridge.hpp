#pragma once

// A crowd as a script sees it. Members are named by ids that the script chooses, and an unknown id is nobody.

#include <map>
#include <set>
#include <vector>
#include <wary/draw.hpp>
#include <wary/save.hpp>

#include "pose.hpp"
#include "tuning.hpp"

namespace addon {

template <class Vec>
class Bridge {
public:
    using Method = Value (Bridge::*)(const Arguments&);

    // Tuning

    /// (tuning id, {path: value}) -> [[path, rule, is_refused], ...]. What is refused keeps its default.
    Value tune(const Arguments& in) {
        std::vector<Value> problems;
        const Tuning tuning = read_tuning(in[1], problems);
        crowd_.set_guard_profile(in[0].whole<wary::TuningId>(), tuning.guard);
        crowd_.set_camera_profile(in[0].whole<wary::TuningId>(), tuning.guard.senses, tuning.sweep);
        return Value::list(problems);
    }

    /// ({path: value}) -> the same as `tune`.
    Value set_pace(const Arguments& in) {
        std::vector<Value> problems;
        crowd_.set_profile(read_tuning(in[0], problems).pace);
        return Value::list(problems);
    }

    // Members

    /// (id, node's instance id, "observer", "guard", "camera" or "target")
    Value add(const Arguments& in) {
        const auto id = in[0].whole<wary::Id>();
        const std::string role = in[2].text();
        Member& member = members_[id] = {in[1].whole<GDObjectInstanceID>()};
        wary::Observer<Vec> observer;
        observer.eye.id = id;
        if (role == "observer") member.observer = crowd_.add_observer(observer);
        if (role == "guard") member.observer = crowd_.add_guard(observer);
        if (role == "camera") member.observer = crowd_.add_camera(observer);
        if (role == "target") member.target = crowd_.add_target({Vec(0), id});
        if (role == "guard") guards_.insert(id);
        place(member, 0);
        return {};
    }

    /// The same arguments -> whether the loaded crowd has a member with that id.
    Value adopt(const Arguments& in) {
        const auto id = in[0].whole<wary::Id>();
        const Member member{in[1].whole<GDObjectInstanceID>(), crowd_.find_observer(id),
                            crowd_.find_target(id)};
        if (member.observer || member.target) members_[id] = member;
        if (in[2].text() == "guard") guards_.insert(id);
        return member.observer || member.target;
    }

    /// (id)
    Value remove(const Arguments& in) {
        crowd_.remove(observer(in[0]));
        crowd_.remove(target(in[0]));
        members_.erase(in[0].whole<wary::Id>());
        guards_.erase(in[0].whole<wary::Id>());
        return {};
    }

    /// (id, tuning id, watched teams, enabled, sensitivity)
    Value set_observer(const Arguments& in) {
        if (wary::Observer<Vec>* who = crowd_.find(observer(in[0]))) {
            who->tuning = in[1].whole<wary::TuningId>();
            who->watches = in[2].whole<wary::Teams>();
            who->enabled = in[3].flag();
            who->eye.sensitivity = in[4].number();
        }
        return {};
    }

    /// (id, teams, kind, radius, light, stance, motion, disguise, local body points)
    Value set_target(const Arguments& in) {
        wary::Target<Vec>* who = crowd_.find(target(in[0]));
        if (who == nullptr) return {};
        crowd_.set_teams(target(in[0]), in[1].whole<wary::Teams>());
        who->kind = in[2].whole<wary::Kind>();
        who->radius = in[3].number();
        who->light = in[4].number();
        who->stance = in[5].number();
        who->motion = in[6].number();
        who->disguise = in[7].number();
        members_[in[0].whole<wary::Id>()].points = vectors(in[8]);
        return {};
    }

    /// (id, waypoints, their facings, seconds to wait at each, search points, can strike, can move)
    Value set_guard(const Arguments& in) {
        std::vector<Vec> facings = vectors(in[2]);
        std::vector<wary::Waypoint<Vec>> route;
        for (const Vec& point : vectors(in[1]))
            route.push_back(
                {point, in[3].number(), route.size() < facings.size() ? facings[route.size()] : Vec(0)});
        const std::vector<Vec> search_points = vectors(in[4]);
        crowd_.set_route(observer(in[0]), route);
        crowd_.set_search_points(observer(in[0]), search_points);
        crowd_.set_can_strike(observer(in[0]), in[5].flag());
        return crowd_.set_can_move(observer(in[0]), in[6].flag());
    }

    /// (observer, target, sight, sound)
    Value set_disguise(const Arguments& in) {
        return crowd_.set_disguise(observer(in[0]), target(in[1]), in[2].number(), in[3].number());
    }

    // News

    /// (maker, position, radius, loudness, kind)
    Value make_noise(const Arguments& in) {
        return crowd_.make_noise(
            {in[1].vector<Vec>(), in[2].number(), in[3].number(), wary::no_id, in[4].whole<wary::Kind>()},
            target(in[0]));
    }

    /// (observer, the name of the news or of a `Signal`, target, position)
    Value tell(const Arguments& in) {
        const wary::ObserverHandle who = observer(in[0]);
        const std::string news = in[1].text();
        const wary::TargetHandle about = target(in[2]);
        const Vec where = in[3].vector<Vec>();
        if (news == "damage") return crowd_.apply(who, about, wary::damage_from(where, wary::no_id));
        if (news == "reveal") return crowd_.apply(who, about, wary::reveal(where, wary::no_id));
        if (news == "search") return crowd_.apply(who, about, wary::search_order(where));
        if (news == "forget") return crowd_.apply(who, about, wary::Forget{});
        if (news == "knock_out") return crowd_.apply(who, wary::KnockOut{});
        if (news == "wake") return crowd_.apply(who, wary::Wake{});
        const std::optional<wary::Signal> signal = wary::from_name<wary::Signal>(news);
        return signal && crowd_.apply(who, *signal);
    }

    /// (guard, action, mark)
    Value notify(const Arguments& in) {
        return crowd_.apply(observer(in[0]),
                            wary::Notify{in[1].whole<wary::ActionId>(), in[2].whole<wary::Mark>()});
    }

    // A frame

    /// (dt, is_blocked(from, to, observer, target, is_sound)) -> [[observer, target, event], ...], and then
    /// [[guard, target, order, phase, action, in_reach, position, facing], ...].
    Value update(const Arguments& in) {
        const float dt = in[0].number();
        for (auto& [id, member] : members_) place(member, dt);
        const auto is_blocked = [&](const wary::Ray<Vec>& ray) {
            return in[1]
                .call(call_, ray.from, ray.to, ray.observer, ray.target, ray.sense == wary::Sense::hearing)
                .flag();
        };
        std::vector<Value> news;
        for (const wary::CrowdEvent& event : crowd_.update(is_blocked, dt)) list_event(event, news);
        for (const wary::Id id : guards_) {
            for (const wary::Command<Vec>& c : crowd_.commands(members_[id].observer))
                news.push_back(Value::list(
                    {id, c.target, c.order, c.phase, c.action, c.in_reach, c.position, c.facing}));
        }
        return Value::list(news);
    }

    // Questions

    /// (observer, target) -> [level, alert]. With a null target, it is the observer's gravest meter.
    Value meter(const Arguments& in) {
        if (in[1].type() != GDEXTENSION_VARIANT_TYPE_NIL) {
            const auto known =
                target(in[1]) ? crowd_.awareness(observer(in[0]), target(in[1])) : wary::Awareness<Vec>{};
            return Value::list({known.threat.level, known.alert});
        }
        Value gravest = Value::list({0.f, wary::Alert::unaware});
        wary::Pen<Vec> pen;
        pen.meter = [&](auto /*who*/, const Vec& /*eye*/, float level, wary::Alert alert) {
            gravest = Value::list({level, alert});
        };
        wary::draw(crowd_, observer(in[0]), pen);
        return gravest;
    }

    /// (observer, target) -> a dictionary
    Value explain(const Arguments& in) {
        const wary::Explanation why = crowd_.explain(observer(in[0]), target(in[1]));
        return Value::dictionary({{"verdict", name(why.verdict)},
                                  {"distance", why.distance},
                                  {"zone", why.zone},
                                  {"exposure", why.exposure},
                                  {"light", why.factors.light},
                                  {"clarity", why.factors.clarity},
                                  {"rate", why.rate},
                                  {"seconds_left", why.seconds_left},
                                  {"disregard", name(why.disregard)},
                                  {"bad_input", name(why.bad_input)}});
    }

    /// (observer) -> [target, position], or [] if there is no lead.
    Value lead(const Arguments& in) {
        const wary::Lead<Vec> best = crowd_.lead(observer(in[0]), crowd_.melee(observer(in[0])));
        return best.alert != wary::Alert::unaware ? Value::list({best.target, best.position})
                                                  : Value::list({});
    }

    /// (target) -> the ids of those who have a level or an alert for it.
    Value watchers(const Arguments& in) {
        std::vector<Value> ids;
        if (!target(in[0])) return Value::list(ids);
        crowd_.for_each_watcher(target(in[0]), [&](wary::ObserverHandle who, const auto& /*known*/) {
            ids.emplace_back(crowd_.find(who)->eye.id);
        });
        return Value::list(ids);
    }

    /// (observer)
    Value facing(const Arguments& in) { return crowd_.facing(observer(in[0])); }
    Value phase(const Arguments& in) { return crowd_.melee(observer(in[0])).phase; }
    Value action_seconds(const Arguments& in) {
        return static_cast<float>(crowd_.melee(observer(in[0])).action_seconds);
    }
    Value is_tracking(const Arguments& in) { return crowd_.camera(observer(in[0])).tracking; }

    /// (observer or null for all, cast(from, to, observer) or null) -> [[shape, points, alert, size], ...].
    /// The cast returns the fraction at which the ray hits, or 1.
    Value draw(const Arguments& in) {
        std::vector<Value> shapes;
        const auto keep = [&](const char* shape, const std::vector<Vec>& points, wary::Alert alert,
                              float size = 0) {
            const auto type = Vec::length() == 2 ? GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY
                                                 : GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY;
            shapes.push_back(Value::list({shape, Value::list(points, type), alert, size}));
        };
        wary::Pen<Vec> pen;
        pen.cast = [&](const wary::Ray<Vec>& ray) {
            const Value fraction = in[1].call(call_, ray.from, ray.to, ray.observer);
            const bool hits = fraction.type() == GDEXTENSION_VARIANT_TYPE_FLOAT && fraction.number() < 1;
            return hits ? std::optional(wary::Hit{fraction.number()}) : std::nullopt;
        };
        pen.view = [&](auto /*who*/, wary::Span<const Vec> outline, wary::Alert alert) {
            keep("view", {outline.begin(), outline.end()}, alert);
        };
        if (in[0].type() != GDEXTENSION_VARIANT_TYPE_NIL) {
            wary::draw(crowd_, observer(in[0]), pen);
            return Value::list(shapes);
        }
        pen.meter = [&](auto /*who*/, const Vec& eye, float level, wary::Alert alert) {
            keep("meter", {eye}, alert, level);
        };
        pen.lead = [&](auto /*who*/, const Vec& eye, const wary::Lead<Vec>& to) {
            keep("line", {eye, to.position}, to.alert);
        };
        pen.memory = [&](auto /*who*/, const wary::Memory<Vec>& memory, wary::Alert alert) {
            keep("mark", {memory.position}, alert);
        };
        pen.route = [&](auto /*who*/, wary::Span<const wary::Waypoint<Vec>> route, std::size_t /*next*/) {
            std::vector<Vec> points;
            for (std::size_t i = 0; i <= route.size(); ++i)
                points.push_back(route[i % route.size()].position);
            keep("line", points, wary::Alert::unaware);
        };
        pen.noise = [&](const wary::Noise<Vec>& noise, bool is_shout) {
            keep("noise", {noise.position}, is_shout ? wary::Alert::detected : wary::Alert::suspicious,
                 noise.radius);
        };
        wary::draw(crowd_, pen);
        return Value::list(shapes);
    }

    // Saves

    Value save(const Arguments& /*in*/) {
        return Value::list(wary::save(crowd_), GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
    }

    /// (bytes) -> the name of the error, or "". After a load, `adopt` each member.
    Value load(const Arguments& in) {
        std::vector<std::uint8_t> bytes;
        in[0].for_each([&](const Value& byte) { bytes.push_back(byte.whole<std::uint8_t>()); });
        if (const std::optional<wary::LoadError> error = wary::load(crowd_, bytes)) return name(*error);
        members_.clear();
        guards_.clear();
        return "";
    }

private:
    struct Member {
        GDObjectInstanceID node = 0;
        wary::ObserverHandle observer{};
        wary::TargetHandle target{};
        std::vector<Vec> points{};  ///< In the node's own space.
        bool has_stepped = false;   ///< Until then, a change of position is no movement.
    };

    [[nodiscard]] wary::ObserverHandle observer(const Value& id) const {
        const auto found = members_.find(id.whole<wary::Id>());
        return found != members_.end() ? found->second.observer : wary::ObserverHandle{};
    }

    [[nodiscard]] wary::TargetHandle target(const Value& id) const {
        const auto found = members_.find(id.whole<wary::Id>());
        return found != members_.end() ? found->second.target : wary::TargetHandle{};
    }

    static std::vector<Vec> vectors(const Value& list) {
        std::vector<Vec> items;
        list.for_each([&](const Value& item) { items.push_back(item.vector<Vec>()); });
        return items;
    }

    void place(Member& member, float dt) {
        Pose<Vec> pose;
        if (!read_pose(member.node, pose)) return;
        if (wary::Observer<Vec>* who = crowd_.find(member.observer)) {
            who->eye.position = pose.origin;
            who->eye.facing = pose.facing();
            who->eye.up = pose.up();
        } else if (wary::Target<Vec>* body = crowd_.find(member.target)) {
            if (std::exchange(member.has_stepped, dt > 0) && dt > 0)
                body->velocity = (pose.origin - body->position) / dt;
            body->position = pose.origin;
            body->points.clear();
            for (const Vec& point : member.points) body->points.push_back({pose.turned(point)});
        }
    }

    static Tuning read_tuning(const Value& fields, std::vector<Value>& problems) {
        const auto refuses = [&](const std::optional<wary::Problem>& problem) {
            if (problem) problems.push_back(Value::list({problem->path, problem->rule, true}));
            return problem.has_value();
        };
        const Tuning defaults = default_tuning(Vec::length());
        Tuning tuning = defaults;
        fields.call("keys").for_each([&](const Value& path) {
            const Value value = fields.call("get", path);
            const std::string text = value.text();
            wary::FieldValue field;
            switch (value.type()) {
                case GDEXTENSION_VARIANT_TYPE_NIL: break;
                case GDEXTENSION_VARIANT_TYPE_BOOL: field = value.flag(); break;
                case GDEXTENSION_VARIANT_TYPE_INT: field = value.whole(); break;
                case GDEXTENSION_VARIANT_TYPE_FLOAT: field = value.real(); break;
                case GDEXTENSION_VARIANT_TYPE_ARRAY:
                    field = wary::ListSize{value.call("size").whole<std::size_t>()};
                    break;
                default: field = text;
            }
            refuses(wary::set_field(tuning, path.text(), field));
        });
        // A rule between fields costs only the part that breaks it, and only the melee has such rules.
        if (refuses(wary::validate(tuning))) tuning.guard.melee = defaults.guard.melee;
        if (refuses(wary::validate(tuning))) tuning = defaults;
        for (const wary::Problem& doubt : wary::lint(tuning))
            problems.push_back(Value::list({doubt.path, doubt.rule, false}));
        return tuning;
    }

    /// Each is named as its signal is, and they are listed in the order in which they can happen.
    static void list_event(const wary::CrowdEvent& event, std::vector<Value>& news) {
        const wary::AwarenessEvents& e = event.events;
        for (const auto& [happened, signal] : {std::pair(e.heard, "heard"),
                                               {e.sight_gained, "sight_gained"},
                                               {e.became_suspicious, "became_suspicious"},
                                               {e.detected, "detected"},
                                               {e.discovered, "discovered"},
                                               {e.reacquired, "reacquired"},
                                               {event.called_out, "called_out"},
                                               {e.sight_lost, "sight_lost"},
                                               {e.search_began, "search_began"},
                                               {e.completely_lost, "completely_lost"},
                                               {e.calmed, "calmed"},
                                               {e.gave_up, "gave_up"},
                                               {e.forgotten, "forgotten"}}) {
            if (happened) news.push_back(Value::list({event.observer_id, event.target_id, signal}));
        }
    }

    wary::Crowd<Vec> crowd_{default_tuning(Vec::length()).guard.senses};
    std::map<wary::Id, Member> members_;
    std::set<wary::Id> guards_;
    Name call_{"call"};
};

}  // namespace addon
