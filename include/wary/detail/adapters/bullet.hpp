#pragma once

// Bullet finds the objects and triangles near a ray, and they are tested here. Its own tests miss a convex
// face within about 1 cm of the ray's start, and far from the origin they slip between triangles.

#include <wary/detail/adapters/segment.hpp>

#include <btBulletCollisionCommon.h>

template <>
struct wary::VectorTraits<btVector3> {
    static std::array<btScalar, 3> read(const btVector3& v) noexcept { return {v.x(), v.y(), v.z()}; }
    static btVector3 make(btScalar x, btScalar y, btScalar z) noexcept { return {x, y, z}; }
};

namespace wary::detail {

/// Half the size of a box to sweep through Bullet's trees. A thin ray can pass between two walls' bounds.
inline btVector3 bullet_thickness(const Segment& segment) noexcept {
    const double reach = largest_component(segment.from) + largest_component(segment.to);
    return detail::narrow<btVector3>(segment.skin + Wide{1, 1, 1} * (1e-3 + 8 * segment.rounding * reach));
}

/// Where a segment first meets any part of one object.
class BulletEntry final : btTriangleCallback {
public:
    BulletEntry(btCollisionObject& object, const Segment& segment) : object_(&object) {
        test(*object.getCollisionShape(), object.getWorldTransform(), segment);
    }

    [[nodiscard]] std::optional<double> fraction() const noexcept { return fraction_; }

private:
    void keep(std::optional<double> entry) noexcept {
        if (entry && (!fraction_ || *entry < *fraction_)) fraction_ = entry;
    }

    // NOLINTBEGIN(misc-no-recursion): as deep as the caller's compound shapes
    void test(const btCollisionShape& shape, const btTransform& placement, const Segment& outer) {
        const auto axis = [&](int i) { return detail::widen(placement.getBasis().getColumn(i)); };
        const Segment segment =
            to_local(outer, detail::widen(placement.getOrigin()), {axis(0), axis(1), axis(2)});

        if (shape.getShapeType() == BOX_SHAPE_PROXYTYPE) {
            const btVector3 half_size = static_cast<const btBoxShape&>(shape).getHalfExtentsWithMargin();
            keep(enter_box(segment, {}, detail::widen(half_size)));
        } else if (shape.isConvex()) {
            keep(detail::enter_convex(segment, [&](const Wide& direction) {
                const auto& convex = static_cast<const btConvexShape&>(shape);
                return detail::widen(convex.localGetSupportingVertex(detail::narrow<btVector3>(direction)));
            }));
        } else if (shape.getShapeType() == STATIC_PLANE_PROXYTYPE) {
            test_plane(static_cast<const btStaticPlaneShape&>(shape), segment);
        } else if (shape.isCompound()) {
            test_parts(static_cast<const btCompoundShape&>(shape), segment);
        } else if (shape.getShapeType() == TRIANGLE_MESH_SHAPE_PROXYTYPE) {
            test_mesh(static_cast<const btBvhTriangleMeshShape&>(shape), {1, 1, 1}, segment);
        } else if (shape.getShapeType() == SCALED_TRIANGLE_MESH_SHAPE_PROXYTYPE) {
            const auto& scaled = static_cast<const btScaledBvhTriangleMeshShape&>(shape);
            test_mesh(*scaled.getChildShape(), scaled.getLocalScaling(), segment);
        } else if (shape.getShapeType() == TERRAIN_SHAPE_PROXYTYPE) {
            test_terrain(static_cast<const btConcaveShape&>(shape), segment);
        } else {
            let_bullet_test(shape, segment);
        }
    }

    void test_parts(const btCompoundShape& compound, const Segment& segment) {
        const btDbvt* tree = compound.getDynamicAabbTree();
        if (tree != nullptr && tree->m_root != nullptr) {
            test_branch(compound, *tree->m_root, segment);
            return;
        }
        for (int i = 0; i < compound.getNumChildShapes(); ++i) {
            test(*compound.getChildShape(i), compound.getChildTransform(i), segment);
        }
    }

    void test_branch(const btCompoundShape& compound, const btDbvtNode& node, const Segment& segment) {
        const Wide low = detail::widen(node.volume.Mins());
        const Wide high = detail::widen(node.volume.Maxs());
        Segment loose = segment;  // the bounds were rounded too
        loose.rounding *= 4;
        if (!enter_box(loose, (low + high) * 0.5, (high - low) * 0.5)) return;
        if (node.isleaf()) {
            test(*compound.getChildShape(node.dataAsInt), compound.getChildTransform(node.dataAsInt),
                 segment);
        } else {
            for (const btDbvtNode* child : node.childs) test_branch(compound, *child, segment);
        }
    }
    // NOLINTEND(misc-no-recursion)

    /// All that is behind a plane is solid.
    void test_plane(const btStaticPlaneShape& plane, const Segment& segment) noexcept {
        const Wide normal = detail::widen(plane.getPlaneNormal());
        const double start = dot(normal, segment.from) - static_cast<double>(plane.getPlaneConstant());
        const double end = dot(normal, segment.to) - static_cast<double>(plane.getPlaneConstant());
        if (start < 0 || end < 0) keep(start < 0 ? 0 : start / (start - end));
    }

    void test_mesh(const btBvhTriangleMeshShape& mesh, const btVector3& scaling, const Segment& segment) {
        mesh_segment_ = segment;
        mesh_scaling_ = scaling;
        const btVector3 thickness = bullet_thickness(segment) / scaling.absolute();
        const btVector3 from = detail::narrow<btVector3>(segment.from) / scaling;
        btVector3 to = detail::narrow<btVector3>(segment.to) / scaling;
        if ((to - from).fuzzyZero()) to += thickness;  // Bullet will not normalise it
        // It only reads the mesh, though it is not declared const.
        const_cast<btBvhTriangleMeshShape&>(mesh).performConvexcast(this, from, to, -thickness, thickness);
    }

    /// Bullet's own walk over a height field misses triangles. This lists those near each 8 cells of the ray.
    void test_terrain(const btConcaveShape& terrain, const Segment& segment) {
        mesh_segment_ = segment;
        mesh_scaling_ = {1, 1, 1};
        const Wide way = segment.to - segment.from;
        const Wide cells = detail::widen(detail::narrow<btVector3>(way) / terrain.getLocalScaling());
        const int pieces = 1 + static_cast<int>(lesser(1023.0, largest_component(cells) / 8));
        const btVector3 half_size =
            detail::narrow<btVector3>(magnitudes(way) * (0.5 / pieces)) + bullet_thickness(segment);
        for (int piece = 0; piece < pieces && fraction_.value_or(1) * pieces > piece; ++piece) {
            const auto centre = detail::narrow<btVector3>(segment.from + way * ((piece + 0.5) / pieces));
            terrain.processAllTriangles(this, centre - half_size, centre + half_size);
        }
    }

    void processTriangle(btVector3* triangle, int /*part*/, int /*index*/) override {
        const auto corner = [&](int i) { return detail::widen(triangle[i] * mesh_scaling_); };
        keep(detail::enter_triangle(mesh_segment_, {corner(0), corner(1), corner(2)}));
    }

    /// For GImpact meshes and the caller's own shapes.
    void let_bullet_test(const btCollisionShape& shape, const Segment& segment) {
        const btTransform from(btMatrix3x3::getIdentity(), detail::narrow<btVector3>(segment.from));
        const btTransform to(btMatrix3x3::getIdentity(), detail::narrow<btVector3>(segment.to));
        if ((to.getOrigin() - from.getOrigin()).fuzzyZero()) return;  // Bullet will not normalise it
        btCollisionWorld::ClosestRayResultCallback nearest(from.getOrigin(), to.getOrigin());
        btCollisionWorld::rayTestSingle(from, to, object_, &shape, btTransform::getIdentity(), nearest);
        if (nearest.hasHit()) keep(static_cast<double>(nearest.m_closestHitFraction));
    }

    btCollisionObject* object_;
    std::optional<double> fraction_;
    Segment mesh_segment_;
    btVector3 mesh_scaling_{1, 1, 1};
};

template <class Query, class Search>
class BulletTrace final : btBroadphaseRayCallback, btCollisionWorld::RayResultCallback {
public:
    BulletTrace(const Query& query, const Segment& segment, Search& search)
        : query_(&query), segment_(segment), search_(&search) {}

    void run(btCollisionWorld& world) {
        const Measured way = detail::measure(segment_.to - segment_.from);
        m_lambda_max = static_cast<btScalar>(way.length);
        for (int axis = 0; axis < 3; ++axis) {
            const double slope = way.direction[axis] / way.direction_length;
            const double inverse = std::fabs(slope) > 1e-18 ? 1 / slope : 1e18;
            m_rayDirectionInverse[axis] = static_cast<btScalar>(inverse);
            m_signs[axis] = inverse < 0 ? 1U : 0U;
        }
        const btVector3 thickness = bullet_thickness(segment_);
        const auto from = detail::narrow<btVector3>(segment_.from);
        const auto to = detail::narrow<btVector3>(segment_.to);
        world.getBroadphase()->rayTest(from, to, *this, -thickness, thickness);

        // Only the world itself can test a soft body.
        if (met_soft_body_ && !search_->is_done() && !(to - from).fuzzyZero()) world.rayTest(from, to, *this);
    }

private:
    [[nodiscard]] static btCollisionObject& object_of(const btBroadphaseProxy& proxy) {
        return *static_cast<btCollisionObject*>(proxy.m_clientObject);
    }

    [[nodiscard]] bool counts(const btBroadphaseProxy& proxy) const {
        return !search_->is_done() && (proxy.m_collisionFilterGroup & query_->layers) != 0 &&
               !query_->is_trigger(object_of(proxy)) && !search_->skips(query_->id_of(object_of(proxy)));
    }

    void add(const btCollisionObject& object, double fraction) {
        search_->add(search_->opacity(object), fraction, query_->id_of(object));
    }

    bool process(const btBroadphaseProxy* proxy) override {
        if (!counts(*proxy)) return true;
        btCollisionObject& object = object_of(*proxy);
        if (object.getCollisionShape()->isSoftBody()) {
            met_soft_body_ = true;
        } else if (const std::optional<double> fraction = BulletEntry(object, segment_).fraction()) {
            add(object, *fraction);
        }
        return true;
    }

    bool needsCollision(btBroadphaseProxy* proxy) const override {
        return object_of(*proxy).getCollisionShape()->isSoftBody() && counts(*proxy);
    }

    btScalar addSingleResult(btCollisionWorld::LocalRayResult& result, bool /*normal_in_world*/) override {
        add(*result.m_collisionObject, static_cast<double>(result.m_hitFraction));
        return m_closestHitFraction;
    }

    const Query* query_;
    Segment segment_;
    Search* search_;
    bool met_soft_body_ = false;
};

}  // namespace wary::detail
