#pragma once

// Everything that never allocates. <wary/crowd.hpp>, <wary/save.hpp> and the adapters are separate.

#include <wary/awareness/choose.hpp>
#include <wary/awareness/explain.hpp>
#include <wary/awareness/stimuli.hpp>
#include <wary/awareness/threat.hpp>
#include <wary/core/boxes.hpp>
#include <wary/guard/decide.hpp>
#include <wary/guard/perceive.hpp>
#include <wary/hearing/hearing.hpp>
#include <wary/melee/machine.hpp>
#include <wary/melee/slots.hpp>
#include <wary/sight/camera.hpp>
#include <wary/sight/look.hpp>
#include <wary/sight/outline.hpp>
