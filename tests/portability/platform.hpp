#pragma once

// The real headers that a game includes before wary. Xlib comes last, because Qt cannot follow it.
#ifdef _WIN32
#include <windows.h>
#include <windowsx.h>
#else
#include <QtCore/QtCore>
#include <QtWidgets/QApplication>
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#endif
