# The programs go together in libexec/judge, and find their data through `share` beside them. The
# data itself is in share/judge, since submissions can read libexec.
set(staged ${PROJECT_BINARY_DIR}/staged)
file(MAKE_DIRECTORY ${staged})
file(CREATE_LINK ../libexec/judge/judge ${staged}/judge SYMBOLIC)
file(CREATE_LINK ../../share/judge ${staged}/share SYMBOLIC)

install(TARGETS judge judge-net judge-sandbox judge-instantiate DESTINATION libexec/judge)
install(FILES ${staged}/judge DESTINATION bin)
install(FILES ${staged}/share DESTINATION libexec/judge)
install(DIRECTORY docs deploy DESTINATION share/doc/judge PATTERN debian EXCLUDE)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/judge)
install(FILES LICENSE DESTINATION share/doc/judge RENAME copyright)
install(FILES deploy/completion.bash DESTINATION share/bash-completion/completions RENAME judge)
install(FILES deploy/judge.service DESTINATION lib/systemd/system)
install(FILES deploy/sysusers.conf DESTINATION lib/sysusers.d RENAME judge.conf)

add_custom_command(OUTPUT ${staged}/judge.1
                   COMMAND ${PROJECT_SOURCE_DIR}/scripts/manual $<TARGET_FILE:judge> > ${staged}/judge.1
                   DEPENDS judge scripts/manual)
add_custom_target(manual ALL DEPENDS ${staged}/judge.1)
install(FILES ${staged}/judge.1 DESTINATION share/man/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The judge project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "online judge with a course of 25 search problems")
set(CPACK_PACKAGE_DESCRIPTION "Grades programs on hidden tests in a sandbox, and explains failures.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "g++, libjs-chart.js, libjs-codemirror, libjs-katex, tzdata, systemd-standalone-sysusers | systemd-sysusers")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, nats-server, nginx")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/deploy/debian/postinst
                                       ${PROJECT_SOURCE_DIR}/deploy/debian/prerm)
include(CPack)
