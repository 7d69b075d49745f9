#pragma once

// What the manual's tests take for granted.

#include <wary/testing.hpp>

#include <catch2/catch.hpp>

#include <iostream>

using glm::vec2;
using Vec = vec2;

inline const wary::Senses senses{wary::Cone{wary::degrees(45), 30}};
inline const wary::Eye<Vec> eye{{0, 0}, {1, 0}};
