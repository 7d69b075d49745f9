#pragma once

// Reads a node's global transform. Doing this in a script would cost more than the crowd's whole step.

#include "value.hpp"

namespace addon {

/// Returns null if this engine lacks the method. The hash names its signature, and Godot keeps old ones
/// working.
inline GDExtensionMethodBindPtr find_method(const char* owner, const char* method, GDExtensionInt hash) {
    GODOT_FUNCTION(ClassdbGetMethodBind, classdb_get_method_bind);
    const Name owner_name(owner);
    const Name method_name(method);
    return classdb_get_method_bind(&owner_name, &method_name, hash);
}

template <class Vec>
struct Pose;

/// It has the layout of a Transform2D. Facing along the first column keeps a mirrored node right.
template <>
struct Pose<glm::vec2> {
    glm::vec2 x{0};
    glm::vec2 y{0};
    glm::vec2 origin{0};

    static auto find_getter() { return find_method("CanvasItem", "get_global_transform", 3814499831); }
    [[nodiscard]] glm::vec2 facing() const { return x; }
    [[nodiscard]] static glm::vec2 up() { return glm::vec2(0); }
    [[nodiscard]] glm::vec2 turned(const glm::vec2& offset) const { return x * offset.x + y * offset.y; }
};

/// It has the layout of a Transform3D, whose basis is stored by rows.
template <>
struct Pose<glm::vec3> {
    std::array<glm::vec3, 3> rows{};
    glm::vec3 origin{0};

    static auto find_getter() { return find_method("Node3D", "get_global_transform", 3229777777); }
    [[nodiscard]] glm::vec3 column(int i) const { return {rows[0][i], rows[1][i], rows[2][i]}; }
    [[nodiscard]] glm::vec3 facing() const { return -column(2); }
    [[nodiscard]] glm::vec3 up() const { return column(1); }
    [[nodiscard]] glm::vec3 turned(const glm::vec3& offset) const {
        return column(0) * offset.x + column(1) * offset.y + column(2) * offset.z;
    }
};

/// Returns false for a node that has been freed.
template <class Vec>
bool read_pose(GDObjectInstanceID node, Pose<Vec>& pose) {
    GODOT_FUNCTION(ObjectGetInstanceFromId, object_get_instance_from_id);
    GODOT_FUNCTION(ObjectMethodBindPtrcall, object_method_bind_ptrcall);
    static const auto* const getter = Pose<Vec>::find_getter();
    void* const object = object_get_instance_from_id(node);
    if (object != nullptr) object_method_bind_ptrcall(getter, object, nullptr, &pose);
    return object != nullptr;
}

}  // namespace addon
