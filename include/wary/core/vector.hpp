#pragma once

#include <wary/detail/core/vector.hpp>
