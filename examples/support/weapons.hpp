#pragma once

// Four weapons, in metres. They differ only in data; the tag tells the engine what `hitbox_on` means.

#include <wary/melee.hpp>

namespace weapons {

inline constexpr wary::WeaponTag sword_tag = 1;
inline constexpr wary::WeaponTag warp_tag = 2;
inline constexpr wary::WeaponTag fireball_tag = 3;
inline constexpr wary::WeaponTag bow_tag = 4;

/// A combo of two cuts.
inline wary::Weapon sword() {
    wary::Weapon weapon;
    weapon.tag = sword_tag;
    weapon.range = 1.5f;
    weapon.range_margin = 0.25f;
    weapon.reach = 2;
    weapon.attack = {1.2f, {{0.3f, 0.45f}, {0.75f, 0.9f}}};
    return weapon;
}

/// At `hitbox_on`, the engine teleports him to the command's position.
inline wary::Weapon warp() {
    wary::Weapon weapon;
    weapon.tag = warp_tag;
    weapon.range = 8;
    weapon.equip = {0};
    weapon.attack = {0.8f, {{0.6f, 0.6f}}};
    weapon.wait_seconds = 0.3f;
    return weapon;
}

/// At `hitbox_on`, the engine throws it toward the command's position.
inline wary::Weapon fireball() {
    wary::Weapon weapon;
    weapon.tag = fireball_tag;
    weapon.range = 12;
    weapon.range_margin = 2;
    weapon.attack = {1.5f, {{1, 1}}};
    weapon.wait_seconds = 2;
    return weapon;
}

/// At `hitbox_on`, the engine lets the arrow go. He backs off from anyone within 3.
inline wary::Weapon bow() {
    wary::Weapon weapon;
    weapon.tag = bow_tag;
    weapon.least_range = 3;
    weapon.range = 14;
    weapon.range_margin = 1;
    weapon.attack = {1.4f, {{1.1f, 1.1f}}};
    return weapon;
}

}  // namespace weapons
