#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <cmath>

/// The angle-based test of the security camera article, in its order: angle, ray, range.
template <class Query>
bool article_sees(glm::vec2 eye, glm::vec2 facing, float half_angle_radians, float range, glm::vec2 target,
                  Query&& blocked) {
    const glm::vec2 way = glm::normalize(target - eye);
    const float angle = std::atan2(way.x * facing.y - way.y * facing.x, glm::dot(way, facing));
    return std::abs(angle) < half_angle_radians && !blocked(eye, target) &&
           glm::distance(eye, target) < range;
}
