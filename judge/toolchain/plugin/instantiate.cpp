// A g++ plugin, loaded only while a header is precompiled. g++ writes the header out before it
// instantiates the templates that the header's own inline functions need, and so repeats that work
// in every compile. `#pragma judge instantiate` does it once, ahead of the writing.
//
// These are g++'s own functions, declared here so that its plugin headers need not be installed.
// Where they are missing the plugin does not load, and an ordinary header is built instead.

struct cpp_reader;  // NOLINT(readability-identifier-naming)
void instantiate_pending_templates(int retries);
void c_register_pragma(const char* space, const char* name, void (*handler)(cpp_reader*));

extern "C" {

int plugin_is_GPL_compatible;  // NOLINT(readability-identifier-naming)

int plugin_init(void* /*plugin*/, void* /*version*/) {
  c_register_pragma("judge", "instantiate", [](cpp_reader*) { instantiate_pending_templates(0); });
  return 0;
}
}
