#pragma once

#include <wary/detail/core/maths.hpp>
