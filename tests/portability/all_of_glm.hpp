#pragma once

// Included before wary, this offers every GLM function to any call that is open to argument-dependent lookup.
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/ext.hpp>
#include <glm/glm.hpp>
