#pragma once

// What the manual's tests take for granted.

#include <wary/testing.hpp>

#include <catch2/catch.hpp>

#include <iostream>

using glm::vec2;
