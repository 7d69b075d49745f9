#pragma once

#include <wary/detail/core/name.hpp>
