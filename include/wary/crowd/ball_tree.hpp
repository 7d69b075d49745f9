#pragma once

#include <wary/core/span.hpp>
#include <wary/core/vector.hpp>
#include <wary/crowd/values.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary::detail {

struct Ball {
    Wide centre{};
    double radius = 0;
    Teams teams = 0;
    std::uint32_t index = 0;
};

/// Whether two balls share a team and touch, or very nearly.
[[nodiscard]] inline bool touch(const Ball& a, const Ball& b) noexcept {
    const Wide way = b.centre - a.centre;
    const double reach = a.radius + b.radius;
    return dot(way, way) <= reach * reach * 1.001 && (a.teams & b.teams) != 0;
}

/// Finds the balls that touch another. A tree has no cell size to choose, so one agent 1e9 away, or
/// one range that covers the world, costs no more than any other.
class BallTree {
public:
    void clear() noexcept { balls_.clear(); }
    void add(const Ball& ball) { balls_.push_back(ball); }

    WARY_DETAIL_OUT_OF_LINE void build() {
        nodes_.clear();
        if (!balls_.empty()) build(0, balls_.size());
    }

    /// Visits the index of each ball that shares a team with `probe` and touches it, in no set order.
    template <class Visit>
    void find(const Ball probe, Visit&& visit) const {
        const Node* const nodes = nodes_.data();
        for (std::size_t at = 0, end = nodes_.size(); at < end;) {
            const Node& node = nodes[at];
            if (!may_touch(probe, node)) {
                at = node.after;
            } else if (node.after == ++at) {
                for (const Ball& ball : Span(balls_.data() + node.begin, node.end - node.begin)) {
                    if (touch(probe, ball)) visit(ball.index);
                }
            }
        }
    }

    [[nodiscard]] std::size_t bytes() const noexcept { return heap_bytes(balls_, nodes_); }

private:
    static constexpr std::size_t leaf_size = 4;

    /// Nodes lie in depth-first order, so a leaf is one whose `after` is the very next.
    struct Node {
        Wide low{};  ///< of the centres
        Wide high{};
        double radius = 0;  ///< the largest
        Teams teams = 0;
        std::size_t begin = 0;
        std::size_t end = 0;
        std::size_t after = 0;
    };

    [[nodiscard]] static bool may_touch(const Ball& probe, const Node& node) noexcept {
        const Wide& p = probe.centre;
        const double reach = (probe.radius + node.radius) * 1.001;
        return p.x + reach >= node.low.x && p.x - reach <= node.high.x && p.y + reach >= node.low.y &&
               p.y - reach <= node.high.y && p.z + reach >= node.low.z && p.z - reach <= node.high.z &&
               (probe.teams & node.teams) != 0;
    }

    // NOLINTNEXTLINE(misc-no-recursion): each call halves the range
    WARY_DETAIL_OUT_OF_LINE void build(std::size_t begin, std::size_t end) {
        Node node{balls_[begin].centre, balls_[begin].centre, 0, 0, begin, end};
        for (std::size_t i = begin; i < end; ++i) {
            const Wide& p = balls_[i].centre;
            node.low = {lesser(node.low.x, p.x), lesser(node.low.y, p.y), lesser(node.low.z, p.z)};
            node.high = {greater(node.high.x, p.x), greater(node.high.y, p.y), greater(node.high.z, p.z)};
            node.radius = greater(node.radius, balls_[i].radius);
            node.teams |= balls_[i].teams;
        }
        const std::size_t at = nodes_.size();
        nodes_.push_back(node);

        if (end - begin > leaf_size) {
            const Wide size = node.high - node.low;
            int axis = size.y > size.x ? 1 : 0;
            if (size.z > component(size, axis)) axis = 2;
            const std::size_t middle = (begin + end) / 2;
            std::nth_element(balls_.data() + begin, balls_.data() + middle, balls_.data() + end,
                             [axis](const Ball& a, const Ball& b) {
                                 return component(a.centre, axis) < component(b.centre, axis);
                             });
            build(begin, middle);
            build(middle, end);
        }
        nodes_[at].after = nodes_.size();
    }

    std::vector<Ball> balls_;
    std::vector<Node> nodes_;
};

}  // namespace wary::detail
