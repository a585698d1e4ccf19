#include <csignal>

#include "judge/web/listener.hpp"
#include "tests/web/school.hpp"

namespace judge::testing {
namespace {

std::string free_address() { return replace_all(web::Listener("127.0.0.1:0").url, "http://", ""); }

// The shipped file, with only its addresses and certificate changed.
fs::path write_nginx_configuration(const TemporaryFolder& folder, const std::string& front,
                                   const std::string& service) {
  std::string site = content_of(source_folder() / "deploy" / "nginx.conf");
  site = replace_all(site, "listen 80", "listen " + free_address());
  site = replace_all(site, "listen 443", "listen " + front);
  site = replace_all(site, "http://127.0.0.1:8080", service);
  site = replace_all(site, "/etc/letsencrypt/live/judge.example.org", folder.path().string());
  for (const std::string kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"}) {
    site.append(kind).append("_temp_path temp;\n");
  }
  return folder.write("nginx.conf",
                      "daemon off; master_process off; pid pid; error_log stderr;\n"
                      "events {}\nhttp {\naccess_log off;\n" +
                          site + "}\n");
}

using Nginx = School;

TEST_F(Nginx, CarriesSigningInAndALiveEventStreamOverTls) {
  const TemporaryFolder folder;
  ASSERT_EQ(run_process(
                {.words = split_words(
                     "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test "
                     "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"),
                 .folder = folder.path()})
                .status,
            0);
  const std::string front = free_address();
  const std::string url = "https://" + front;
  served_.stop(SIGTERM);
  served_.start({"--public-url", url});
  const Child nginx({{"/usr/sbin/nginx", "-p", folder.path(), "-c",
                      write_nginx_configuration(folder, front, served_.url)}});
  const auto curl = [&](const Words& words) {
    return Launch{
        .words = split_words("curl -sN --noproxy * --cacert fullchain.pem -b jar -c jar") + words,
        .folder = folder.path()};
  };
  wait_until([&] { return run_process(curl({url + "/healthz"})).output == "ok\n"; });
  EXPECT_THAT(run_process(curl({url + "/metrics"})).output, HasSubstr("403 Forbidden"));
  run_process(curl({"-H", "Origin: " + url, "-d", "name=mei&password=" + mei_.secret("password"),
                    url + "/sign-in"}));

  // This stream does not end, so whatever arrives has not been held in a buffer.
  const Child stream(curl({url + "/api/v1/events"}));
  wait_until([&] { return stream.output_so_far().contains("retry:"); });
  mei_.submit(right_sum);
  wait_until([&] { return stream.output_so_far().contains("event: settled"); });
  EXPECT_THAT(stream.output_so_far(), HasSubstr("event: test"));
}

}  // namespace
}  // namespace judge::testing
