// The library's entry. It registers WaryNative2D and WaryNative3D, which only the add-on's scripts use.

#include "bridge.hpp"

namespace addon {
namespace {

GDExtensionClassLibraryPtr library = nullptr;
GDExtensionMethodBindPtr send_notification = nullptr;

template <class Vec>
constexpr const char* class_name = Vec::length() == 2 ? "WaryNative2D" : "WaryNative3D";

template <class Vec>
GDExtensionObjectPtr create(void* /*data*/, GDExtensionBool should_notify) {
    GODOT_FUNCTION(ClassdbConstructObject2, classdb_construct_object2);
    GODOT_FUNCTION(ObjectSetInstance, object_set_instance);
    GODOT_FUNCTION(ObjectMethodBindPtrcall, object_method_bind_ptrcall);
    const Name base("RefCounted");
    const Name name(class_name<Vec>);
    void* const object = classdb_construct_object2(&base);
    object_set_instance(object, &name, new Bridge<Vec>);

    const std::int64_t postinitialize = 0;
    const GDExtensionBool reversed = 0;
    const std::array<GDExtensionConstTypePtr, 2> arguments{&postinitialize, &reversed};
    if (should_notify != 0) object_method_bind_ptrcall(send_notification, object, arguments.data(), nullptr);
    return object;
}

/// Each method takes any arguments and returns a Variant.
template <class Vec>
void register_method(const char* name, const typename Bridge<Vec>::Method& method) {
    GODOT_FUNCTION(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method);
    constexpr std::uint32_t nil_is_variant = 1U << 17U;
    const Name owner(class_name<Vec>);
    Name method_name(name);
    Name no_name;
    String no_hint;
    GDExtensionPropertyInfo result{
        GDEXTENSION_VARIANT_TYPE_NIL, &no_name, &no_name, 0, &no_hint, nil_is_variant};
    GDExtensionClassMethodInfo info{};
    info.name = &method_name;
    info.method_userdata = const_cast<typename Bridge<Vec>::Method*>(&method);
    info.method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG;
    info.has_return_value = 1;
    info.return_value_info = &result;
    info.call_func = [](void* data, void* bridge, const GDExtensionConstVariantPtr* values,
                        GDExtensionInt count, void* returned, GDExtensionCallError* /*error*/) {
        const auto called = *static_cast<const typename Bridge<Vec>::Method*>(data);
        *static_cast<Value*>(returned) = (static_cast<Bridge<Vec>*>(bridge)->*called)({values, count});
    };
    classdb_register_extension_class_method(library, &owner, &info);
}

template <class Vec>
void register_class() {
    GODOT_FUNCTION(ClassdbRegisterExtensionClass4, classdb_register_extension_class4);
    using B = Bridge<Vec>;
    const Name name(class_name<Vec>);
    const Name base("RefCounted");
    GDExtensionClassCreationInfo4 info{};
    info.is_exposed = 1;
    info.create_instance_func = create<Vec>;
    info.free_instance_func = [](void* /*data*/, void* bridge) { delete static_cast<B*>(bridge); };
    classdb_register_extension_class4(library, &name, &base, &info);

    static constexpr std::pair<const char*, typename B::Method> methods[] = {
        {"tune", &B::tune},
        {"set_pace", &B::set_pace},
        {"add", &B::add},
        {"adopt", &B::adopt},
        {"remove", &B::remove},
        {"set_observer", &B::set_observer},
        {"set_target", &B::set_target},
        {"set_guard", &B::set_guard},
        {"set_disguise", &B::set_disguise},
        {"make_noise", &B::make_noise},
        {"tell", &B::tell},
        {"notify", &B::notify},
        {"update", &B::update},
        {"meter", &B::meter},
        {"explain", &B::explain},
        {"lead", &B::lead},
        {"watchers", &B::watchers},
        {"facing", &B::facing},
        {"phase", &B::phase},
        {"action_seconds", &B::action_seconds},
        {"is_tracking", &B::is_tracking},
        {"draw", &B::draw},
        {"save", &B::save},
        {"load", &B::load}};
    for (const auto& [method_name, method] : methods) register_method<Vec>(method_name, method);
}

void add_help(const std::string& name) {
    using Load = GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars;
    const std::string page = "<class name=\"" + name + R"(" inherits="RefCounted"><brief_description>)" +
                             "The compiled part of wary. Use [WaryWorld" + name.substr(name.size() - 2) +
                             "] and the nodes instead.</brief_description></class>";
    reinterpret_cast<Load>(find_function("editor_help_load_xml_from_utf8_chars"))(page.c_str());
}

void initialize(void* /*data*/, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_EDITOR && send_notification != nullptr) {
        add_help(class_name<glm::vec2>);
        add_help(class_name<glm::vec3>);
    }
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    send_notification = find_method("Object", "notification", 4023243586);
    if (send_notification == nullptr) return;
    // An engine may be built without 3D. The scripts say so when a class that they need is missing.
    if (Pose<glm::vec2>::find_getter() != nullptr) register_class<glm::vec2>();
    if (Pose<glm::vec3>::find_getter() != nullptr) register_class<glm::vec3>();
}

}  // namespace
}  // namespace addon

#ifdef _WIN32
#define WARY_EXPORT __declspec(dllexport)
#else
#define WARY_EXPORT __attribute__((visibility("default")))
#endif

extern "C" WARY_EXPORT GDExtensionBool wary_start(GDExtensionInterfaceGetProcAddress find_function,
                                                  GDExtensionClassLibraryPtr library,
                                                  GDExtensionInitialization* start) {
    addon::find_function = find_function;
    addon::library = library;
    *start = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, addon::initialize,
              [](void* /*data*/, GDExtensionInitializationLevel /*level*/) {}};
    return 1;
}
