#include "judge/base/templates.hpp"

#include <nlohmann/json.hpp>

#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace judge::testing {
namespace {

TEST(Templates, ValuesStayText) {
  const TemporaryFolder folder;
  folder.write("page.html", "{{#rows}}{{> row.html}}{{/rows}}");
  folder.write("row.html", "[{{a.b}}{{^a.b}}none{{/a.b}}]");
  nlohmann::ordered_json values;
  for (const nlohmann::ordered_json& value :
       nlohmann::ordered_json{"<i x=\"'\">{{x}}\xff", 0, "", nullptr}) {
    values["rows"].push_back({{"a", {{"b", value}}}});
  }
  EXPECT_EQ(Templates(folder.path()).render("page.html", values),
            "[&lt;i x=&quot;&apos;&quot;&gt;{{x}}\ufffd][0][none][none]");
}

}  // namespace
}  // namespace judge::testing
