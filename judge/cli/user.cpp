#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/credentials.hpp"

namespace judge::cli {
namespace {

void print_accounts(Database& database, bool as_json) {
  Json all = Json::array();
  Table table("llll");
  table.add_titles({"Name", "Full name", "Role", "Can sign in"});
  for (const Account& account : list_accounts(database)) {
    all.push_back(json_of(account));
    table.add({{account.name},
               {account.full_name},
               {name_of(account.role)},
               {account.can_sign_in() ? "yes" : "no"}});
  }
  print(as_json ? dump(all) + "\n" : table.render());
}

void print_credentials(const Credentials& credentials, bool as_json) {
  if (as_json) return print_line(dump(json_of(credentials)));
  print_line("Name:      " + one_line(credentials.name) + "\nPassword:  " + credentials.password +
             "\nAPI token: " + credentials.token + "\nThese are not shown again.");
}

Exit manage_users(Judge& judge, const Arguments& arguments) {
  const std::string action = arguments.text("ACTION");
  const std::string name = arguments.text("NAME");
  if (!has({"add", "reset", "revoke", "list"}, action) ||
      arguments.has("NAME") == (action == "list")) {
    throw BadInput("use `judge user add NAME`, `reset NAME`, `revoke NAME` or `list`");
  }
  if (arguments.has("--role") && action != "add") throw BadInput("--role is for `judge user add`");
  const Role role = role_named(arguments.find("--role").value_or("learner"));
  const bool as_json = arguments.has("--json");
  Database& database = judge.database();
  if (action == "list") {
    print_accounts(database, as_json);
  } else if (action == "add") {
    print_credentials(open_account(database, name, role), as_json);
  } else if (action == "reset") {
    print_credentials(renew_credentials(database, account_named(database, name)), as_json);
  } else {
    revoke_credentials(database, account_named(database, name));
    print_line(as_json ? dump(json_of(account_named(database, name)))
                       : one_line(name) + " can no longer sign in.");
  }
  return Exit::done;
}

}  // namespace

Command user_command() {
  return {"user",
          "Add, reset, revoke or list the service's accounts",
          {{"ACTION", "", "add, reset, revoke or list", Option::required},
           {"NAME", "", "The account's name"},
           {"--role", "ROLE", "For add: learner (default), teacher or worker"},
           json_option},
          manage_users};
}

}  // namespace judge::cli
