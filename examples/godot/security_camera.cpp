// A whole GDExtension for Godot 4: a security camera that sweeps, and whose torch turns red while it sees
// the player. Lengths are pixels. docs/engines.md says how to put it in a scene.

#include <wary/wary.hpp>

#include <godot_cpp/classes/collision_object2d.hpp>
#include <godot_cpp/classes/engine.hpp>
#include <godot_cpp/classes/light2d.hpp>
#include <godot_cpp/classes/node2d.hpp>
#include <godot_cpp/classes/physics_direct_space_state2d.hpp>
#include <godot_cpp/classes/physics_ray_query_parameters2d.hpp>
#include <godot_cpp/classes/world2d.hpp>
#include <godot_cpp/core/class_db.hpp>
#include <godot_cpp/godot.hpp>

#include <cstdint>

using namespace godot;

namespace {

using Vec = glm::vec<2, real_t>;

Vec to_glm(const Vector2& v) { return {v.x, v.y}; }
Vector2 to_godot(const Vec& v) { return {v.x, v.y}; }

}  // namespace

/// The node is the mount, and faces along its own +X. A Light2D child named Torch shows where it looks.
class SecurityCamera : public Node2D {
    GDCLASS(SecurityCamera, Node2D)

public:
    // Rays are cast here because the physics space can be locked at any other time.
    void _physics_process(double delta) override {
        if (Engine::get_singleton()->is_editor_hint()) return;
        camera_ = wary::advance(camera_, sweep_, static_cast<float>(delta)).state;

        const auto* player = cast_to<CollisionObject2D>(get_node_or_null(player_path_));
        const bool sees_player = player != nullptr && sees(*player);
        if (auto* torch = cast_to<Light2D>(get_node_or_null("Torch"))) {
            torch->set_rotation_degrees(static_cast<real_t>(camera_.pan_degrees));
            torch->set_color(sees_player ? Color(1, 0, 0) : Color(1, 1, 1));
        }
        if (sees_player != saw_player_) {
            saw_player_ = sees_player;
            emit_signal(sees_player ? "spotted" : "lost");
        }
    }

    [[nodiscard]] NodePath get_player() const { return player_path_; }
    void set_player(const NodePath& path) { player_path_ = path; }

    [[nodiscard]] std::uint32_t get_wall_mask() const { return wall_mask_; }
    void set_wall_mask(std::uint32_t mask) { wall_mask_ = mask; }

protected:
    static void _bind_methods() {
        ClassDB::bind_method(D_METHOD("get_player"), &SecurityCamera::get_player);
        ClassDB::bind_method(D_METHOD("set_player", "path"), &SecurityCamera::set_player);
        ADD_PROPERTY(PropertyInfo(Variant::NODE_PATH, "player"), "set_player", "get_player");

        ClassDB::bind_method(D_METHOD("get_wall_mask"), &SecurityCamera::get_wall_mask);
        ClassDB::bind_method(D_METHOD("set_wall_mask", "mask"), &SecurityCamera::set_wall_mask);
        ADD_PROPERTY(PropertyInfo(Variant::INT, "wall_mask", PROPERTY_HINT_LAYERS_2D_PHYSICS),
                     "set_wall_mask", "get_wall_mask");

        ADD_SIGNAL(MethodInfo("spotted"));
        ADD_SIGNAL(MethodInfo("lost"));
    }

private:
    [[nodiscard]] bool sees(const CollisionObject2D& player) const {
        const Ref<World2D> world = get_world_2d();
        PhysicsDirectSpaceState2D* space = world.is_valid() ? world->get_direct_space_state() : nullptr;
        const auto is_blocked = [&](const Vec& from, const Vec& to) {
            if (space == nullptr) return true;  // with no way to ask about walls, nobody is seen
            TypedArray<RID> skipped;
            skipped.push_back(player.get_rid());
            const Ref<PhysicsRayQueryParameters2D> ray =
                PhysicsRayQueryParameters2D::create(to_godot(from), to_godot(to), wall_mask_, skipped);
            ray->set_hit_from_inside(true);
            return !space->intersect_ray(ray).is_empty();  // areas are skipped by default
        };

        const wary::Eye<Vec> mount{to_glm(get_global_position()), to_glm(get_global_transform()[0])};
        const wary::Sighting sighting = wary::look(wary::camera_eye(camera_, mount), cone_,
                                                   to_glm(player.get_global_position()), is_blocked);
        return sighting.verdict == wary::Verdict::seen;
    }

    NodePath player_path_;
    std::uint32_t wall_mask_ = 1;
    wary::Cone cone_{wary::degrees(20), 640};
    wary::CameraProfile sweep_;  // 30 degrees each way, with a rest of 1.5 s at each end
    wary::Camera camera_;
    bool saw_player_ = false;
};

extern "C" GDExtensionBool GDE_EXPORT
security_camera_init(GDExtensionInterfaceGetProcAddress get_proc_address, GDExtensionClassLibraryPtr library,
                     GDExtensionInitialization* initialization) {
    const GDExtensionBinding::InitObject binding(get_proc_address, library, initialization);
    binding.register_initializer([](ModuleInitializationLevel level) {
        if (level == MODULE_INITIALIZATION_LEVEL_SCENE) {
            GDREGISTER_CLASS(SecurityCamera);
        }
    });
    binding.set_minimum_library_initialization_level(MODULE_INITIALIZATION_LEVEL_SCENE);
    return binding.init();
}
