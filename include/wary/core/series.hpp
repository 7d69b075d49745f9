#pragma once

#include <wary/detail/core/series.hpp>
