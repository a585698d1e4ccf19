#include "judge/cli/options.hpp"

#include "judge/service/submit.hpp"

namespace judge::cli {

Source source_in(const Arguments& arguments, const Languages& languages) {
  return read_source(arguments.text("FILE"), languages,
                     {arguments.text("--language"), arguments.text("--std")});
}

std::string student_in(const Arguments& arguments) {
  return checked_student_name(arguments.has("--student") ? arguments.text("--student")
                                                         : login_name());
}

Tongue tongue_in(const Arguments& arguments) {
  const std::string name = lower_case(arguments.find("--lang").value_or("en"));
  if (name != "en" && name != "zh") throw BadInput("--lang must be en or zh, not `" + name + "`");
  return name == "zh" ? Tongue::chinese : Tongue::english;
}

}  // namespace judge::cli
