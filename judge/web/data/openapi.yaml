openapi: 3.1.0
info:
  title: judge
  version: "1"
  description: >
    A body may also be a form, with the same names. Words come in English, or in Chinese for
    `?lang=zh` or `Accept-Language: zh`.
servers: [{url: /api/v1}]
security: [{token: []}]

paths:
  /openapi.yaml:
    get:
      summary: This file
      security: []
      responses:
        "200":
          description: OK
          content: {application/yaml: {}}
        default: {$ref: "#/components/responses/Error"}
  /me:
    get:
      summary: The caller
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/password:
    post:
      summary: Change the password, which ends all tokens and sessions
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/NewPassword"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/token:
    post:
      summary: Replace the API token
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Token"}}}
        default: {$ref: "#/components/responses/Error"}
  /problems:
    get:
      summary: The problems in teaching order, with the caller's progress
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Listing"}}
        default: {$ref: "#/components/responses/Error"}
  /problems/{problem}:
    parameters: [{$ref: "#/components/parameters/problem"}]
    get:
      summary: A statement
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Error"}
  /problems/{problem}/editorial:
    parameters: [{$ref: "#/components/parameters/problem"}]
    get:
      summary: An editorial, once it is earned
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Editorial"}}}
        default: {$ref: "#/components/responses/Error"}
  /chapters/{chapter}:
    parameters: [{$ref: "#/components/parameters/chapter"}]
    get:
      summary: A chapter's introduction
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Chapter"}}}
        default: {$ref: "#/components/responses/Error"}
  /submissions:
    post:
      summary: Submit. The answer comes once the source is on the disk
      parameters:
        - $ref: "#/components/parameters/Idempotency-Key"
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/NewSubmission"}}}
      responses:
        "202":
          description: Accepted
          content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}
        default: {$ref: "#/components/responses/Error"}
    get:
      summary: Results, newest first. A Link header leads to the next page
      parameters:
        - $ref: "#/components/parameters/student"
        - $ref: "#/components/parameters/problem_filter"
        - $ref: "#/components/parameters/verdict"
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/before"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Result"}}
        default: {$ref: "#/components/responses/Error"}
  /submissions/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      summary: A result, with its files
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}
        default: {$ref: "#/components/responses/Error"}
  /submissions/{id}/diff:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      summary: What changed from another attempt
      parameters:
        - $ref: "#/components/parameters/with"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Diff"}}}
        default: {$ref: "#/components/responses/Error"}
  /submissions/{id}/events:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      summary: One submission's events, until it is settled
      responses:
        "200":
          description: OK
          content: {text/event-stream: {}}
        default: {$ref: "#/components/responses/Error"}
  /events:
    get:
      summary: The events of the caller's submissions; for a teacher, of all
      responses:
        "200":
          description: OK
          content: {text/event-stream: {}}
        default: {$ref: "#/components/responses/Error"}
  /runs:
    post:
      summary: Run a source on the caller's own input
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/NewRun"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}
        default: {$ref: "#/components/responses/Error"}
  /assignments:
    get:
      summary: Assignments; for a learner, those that are open
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Assignment"}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Set an assignment
      tags: [teachers]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/AssignmentTerms"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Error"}
  /assignments/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      summary: An assignment with its grades; for a learner, their own
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Error"}
    patch:
      summary: Change an assignment
      tags: [teachers]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/AssignmentTerms"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Delete an assignment, and keep its submissions
      tags: [teachers]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Error"}
  /assignments/{id}/extensions:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      summary: Extend one student's deadline
      tags: [teachers]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
        default: {$ref: "#/components/responses/Error"}
  /assignments/{id}/overrides:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      summary: Override a score
      tags: [teachers]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Override"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Override"}}}
        default: {$ref: "#/components/responses/Error"}
  /assignments/{id}/grades.csv:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      summary: The grades
      tags: [teachers]
      responses:
        "200":
          description: OK
          content: {text/csv: {}}
        default: {$ref: "#/components/responses/Error"}
  /users:
    get:
      summary: All students and accounts
      tags: [teachers]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/User"}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Add an account
      tags: [teachers]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/NewUser"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Credentials"}}}
        default: {$ref: "#/components/responses/Error"}
  /users/reset:
    post:
      summary: Give an account a new password and token
      tags: [teachers]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Name"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Credentials"}}}
        default: {$ref: "#/components/responses/Error"}
  /users/revoke:
    post:
      summary: Stop an account from signing in
      tags: [teachers]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Name"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}
        default: {$ref: "#/components/responses/Error"}
  /roster:
    post:
      summary: Add accounts from a roster
      tags: [teachers]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Roster"}}}
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/RosterRow"}}
        default: {$ref: "#/components/responses/Error"}
  /grid:
    get:
      summary: Learners by problems
      tags: [teachers]
      parameters:
        - $ref: "#/components/parameters/after"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Grid"}}}
        default: {$ref: "#/components/responses/Error"}
  /statistics:
    get:
      summary: Progress, and what stops learners
      tags: [teachers]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Statistics"}}}
        default: {$ref: "#/components/responses/Error"}
  /queue:
    get:
      summary: The queue and the workers
      tags: [teachers]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Queue"}}}
        default: {$ref: "#/components/responses/Error"}
  /uploads:
    get:
      summary: The newest hundred uploads
      tags: [teachers]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Upload"}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Grade a class's download
      tags: [teachers]
      requestBody:
        content: {multipart/form-data: {schema: {$ref: "#/components/schemas/NewUpload"}}}
      responses:
        "202":
          description: Accepted
          content: {application/json: {schema: {$ref: "#/components/schemas/Upload"}}}
        default: {$ref: "#/components/responses/Error"}
  /uploads/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      summary: How far its grading has come
      tags: [teachers]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Upload"}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Delete it; its submissions stay
      tags: [teachers]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Upload"}}}
        default: {$ref: "#/components/responses/Error"}
  /uploads/{id}/gradebook.csv:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      summary: Its gradebook, filled in; 409 while any verdict is to come
      tags: [teachers]
      responses:
        "200":
          description: OK
          content: {text/csv: {}}
        default: {$ref: "#/components/responses/Error"}
  /uploads/{id}/report.zip:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      summary: Every file of its report; 409 while any verdict is to come
      tags: [teachers]
      responses:
        "200":
          description: OK
          content: {application/zip: {}}
        default: {$ref: "#/components/responses/Error"}
  /uploads/{id}/report/{file}:
    parameters:
      - $ref: "#/components/parameters/id"
      - name: file
        in: path
        required: true
        description: index.html, grades.csv, similar.html, or a page that the first links to
        schema: {type: string}
    get:
      summary: One file of its report; 409 while any verdict is to come
      tags: [teachers]
      responses:
        "200":
          description: OK
          content: {text/html: {}, text/csv: {}}
        default: {$ref: "#/components/responses/Error"}
  /rejudges:
    get:
      summary: Open rejudges
      tags: [teachers]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Rejudge"}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Start a rejudge, which changes nothing until it is applied
      tags: [teachers]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/NewRejudge"}}}
      responses:
        "202":
          description: Accepted
          content: {application/json: {schema: {$ref: "#/components/schemas/Rejudge"}}}
        default: {$ref: "#/components/responses/Error"}
  /rejudges/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      summary: What a rejudge would change
      tags: [teachers]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Rejudge"}}}
        default: {$ref: "#/components/responses/Error"}
  /rejudges/{id}/apply:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      summary: Apply it
      tags: [teachers]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Rejudge"}}}
        default: {$ref: "#/components/responses/Error"}
  /rejudges/{id}/discard:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      summary: Discard it
      tags: [teachers]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Rejudge"}}}
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  parameters:
    id: {name: id, in: path, required: true, schema: {type: integer}}
    problem: {name: problem, in: path, required: true, schema: {type: string}}
    chapter: {name: chapter, in: path, required: true, schema: {type: string}}
    Idempotency-Key: {name: Idempotency-Key, in: header, schema: {type: string, maxLength: 200}}
    student: {name: student, in: query, schema: {type: string}}
    problem_filter: {name: problem, in: query, schema: {type: string}}
    verdict: {name: verdict, in: query, schema: {$ref: "#/components/schemas/Verdict"}}
    since: {name: since, in: query, schema: {type: string}, example: 7d}
    before: {name: before, in: query, schema: {type: integer}}
    after: {name: after, in: query, schema: {type: string}}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 100}}
    with: {name: with, in: query, schema: {type: integer}}
  responses:
    Error:
      description: Every failure
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  schemas:
    Verdict: {enum: [AC, WA, TLE, MLE, OLE, RE, CE, JE]}
    LimitsByLanguage: {type: object, additionalProperties: {$ref: "#/components/schemas/Limits"}}
    Error:
      type: object
      required: [error]
      properties:
        error: {$ref: "#/components/schemas/Reason"}
    Reason:
      type: object
      required: [code, message]
      properties:
        code:
          enum: [invalid, unauthenticated, forbidden, not_found, wrong_method, conflict,
                 too_large, too_many, unavailable, internal]
        message: {type: string, description: "For people, in the tongue asked for"}
    User:
      type: object
      required: [name, full_name, roster_id, role, can_sign_in]
      properties:
        name: {type: string}
        full_name: {type: string}
        roster_id: {type: string}
        role: {enum: [learner, teacher, worker]}
        can_sign_in: {type: boolean}
    NewUser:
      type: object
      required: [name]
      properties:
        name: {type: string}
        full_name: {type: string}
        roster_id: {type: string}
        role: {enum: [learner, teacher, worker]}
    Name:
      type: object
      required: [name]
      properties:
        name: {type: string}
    Token:
      type: object
      required: [token]
      properties:
        token: {type: string}
    Credentials:
      type: object
      required: [name, token, password]
      properties:
        name: {type: string}
        token: {type: string}
        password: {type: string}
    NewPassword:
      type: object
      required: [password, new_password]
      properties:
        password: {type: string}
        new_password: {type: string}
    Roster:
      type: object
      required: [roster]
      properties:
        roster: {type: string, description: The CSV file}
    RosterRow:
      type: object
      required: [line, name, full_name, roster_id, outcome, password, reason]
      properties:
        line: {type: integer}
        name: {type: string}
        full_name: {type: string}
        roster_id: {type: string}
        outcome: {enum: [created, existing, skipped]}
        password: {type: [string, "null"]}
        reason: {type: [string, "null"]}
    Listing:
      type: object
      required: [slug, aliases, title, chapter, chapter_title, solved, attempts, best_score]
      properties:
        slug: {type: string}
        aliases: {type: array, items: {type: string}}
        title: {type: string}
        chapter: {type: string}
        chapter_title: {type: string}
        solved: {type: boolean}
        attempts: {type: integer}
        best_score: {type: integer}
    Chapter:
      type: object
      required: [chapter, title, introduction, problems]
      properties:
        chapter: {type: string}
        title: {type: string}
        introduction: {type: string, description: Markdown}
        problems: {type: array, items: {$ref: "#/components/schemas/Listing"}}
    Sample:
      type: object
      required: [input, output]
      properties:
        input: {type: string}
        output: {type: string}
    Problem:
      type: object
      required: [slug, aliases, title, source, statement, samples, limits, solved, attempts,
                 has_editorial]
      properties:
        slug: {type: string}
        aliases: {type: array, items: {type: string}}
        title: {type: string}
        source: {type: string}
        statement: {type: string, description: Markdown}
        samples: {type: array, items: {$ref: "#/components/schemas/Sample"}}
        limits: {$ref: "#/components/schemas/LimitsByLanguage"}
        solved: {type: boolean}
        attempts: {type: integer}
        has_editorial: {type: boolean}
    Limits:
      type: object
      required: [time_ms, memory_kib]
      properties:
        time_ms: {type: integer}
        memory_kib: {type: integer}
    Editorial:
      type: object
      required: [slug, title, editorial, reference]
      properties:
        slug: {type: string}
        title: {type: string}
        editorial: {type: string, description: Markdown}
        reference: {type: string}
    File:
      type: object
      required: [name, text]
      properties:
        name: {type: string}
        text: {type: string}
    NewSubmission:
      type: object
      required: [problem]
      properties:
        problem: {type: string, description: A slug or an alias}
        filename: {type: string, description: Its extension tells the language}
        source: {type: string}
        files:
          type: array
          items: {$ref: "#/components/schemas/File"}
          description: In place of filename and source
        language: {type: string}
        standard: {type: string}
        all_tests: {type: boolean, description: Go on after a failed test}
    NewRun:
      type: object
      required: [problem]
      properties:
        problem: {type: string, description: A slug or an alias}
        filename: {type: string, description: Its extension tells the language}
        source: {type: string}
        files:
          type: array
          items: {$ref: "#/components/schemas/File"}
          description: In place of filename and source
        language: {type: string}
        standard: {type: string}
        input: {type: string}
    Run:
      type: object
      required: [verdict, reason, exit_status, time_ms, memory_kib, compiler_output, output, errors,
                 output_cut]
      properties:
        verdict:
          $ref: "#/components/schemas/Verdict"
          description: AC means only that it ended well
        reason: {type: [string, "null"]}
        exit_status: {type: [integer, "null"]}
        time_ms: {type: integer}
        memory_kib: {type: integer}
        compiler_output: {type: string}
        output: {type: string}
        errors: {type: string}
        output_cut: {type: boolean}
    Excerpt:
      type: object
      required: [text, first_line, mark, cut_before, cut_after]
      properties:
        text: {type: string}
        first_line: {type: integer}
        mark: {type: [integer, "null"], description: The byte at which the outputs differ}
        cut_before: {type: boolean}
        cut_after: {type: boolean}
    Evidence:
      type: object
      required: [message, input, expected, actual, errors]
      properties:
        message: {type: string}
        input: {$ref: "#/components/schemas/Excerpt"}
        expected: {$ref: "#/components/schemas/Excerpt"}
        actual: {$ref: "#/components/schemas/Excerpt"}
        errors: {$ref: "#/components/schemas/Excerpt"}
    Test:
      type: object
      required: [name, verdict, time_ms, memory_kib, sample, attempts, reason]
      properties:
        name: {type: string}
        verdict: {$ref: "#/components/schemas/Verdict"}
        time_ms: {type: integer}
        memory_kib: {type: integer}
        sample: {type: boolean}
        attempts: {type: integer}
        reason: {type: [string, "null"]}
        evidence:
          $ref: "#/components/schemas/Evidence"
          description: "For learners, only of samples"
    Hint:
      type: object
      required: [en, zh]
      properties:
        en: {type: string}
        zh: {type: string}
    Explanation:
      type: object
      required: [kind, message, input, expected, actual, example, file, line, mistake, hint,
                 compiler_output]
      properties:
        kind: {type: string}
        message: {type: string}
        input: {type: [string, "null"]}
        expected: {type: [string, "null"]}
        actual: {type: [string, "null"]}
        example: {anyOf: [{$ref: "#/components/schemas/Evidence"}, {type: "null"}]}
        file: {type: [string, "null"]}
        line: {type: [integer, "null"]}
        mistake: {type: [string, "null"]}
        hint: {anyOf: [{$ref: "#/components/schemas/Hint"}, {type: "null"}]}
        compiler_output: {type: [string, "null"]}
    Judging:
      type: object
      required: [verdict, score, time_ms, memory_kib, compiler_output, fault, judged_at, test_set,
                 toolchain, test_count]
      properties:
        verdict: {anyOf: [{$ref: "#/components/schemas/Verdict"}, {type: "null"}]}
        score: {type: [integer, "null"]}
        time_ms: {type: [integer, "null"]}
        memory_kib: {type: [integer, "null"]}
        compiler_output: {type: [string, "null"]}
        fault: {type: [string, "null"], description: For JE}
        fault_detail: {type: string, description: For teachers}
        judged_at: {type: [string, "null"], format: date-time}
        test_set: {type: [string, "null"]}
        toolchain: {type: [string, "null"]}
        graded_by: {type: [string, "null"], description: "A worker's account, or `local`"}
        test_count: {type: [integer, "null"]}
    Result:
      type: object
      required: [id, problem, student, language, submitted_at, status, stale, verdict, score,
                 time_ms, memory_kib, compiler_output, fault, judged_at, test_set, toolchain,
                 test_count, tests, explanation, explaining, earlier]
      properties:
        id: {type: integer}
        problem: {type: string}
        student: {type: string}
        language: {type: string}
        submitted_at: {type: string, format: date-time}
        status: {enum: [queued, running, done]}
        stale: {type: boolean}
        verdict: {anyOf: [{$ref: "#/components/schemas/Verdict"}, {type: "null"}]}
        score: {type: [integer, "null"]}
        time_ms: {type: [integer, "null"]}
        memory_kib: {type: [integer, "null"]}
        compiler_output: {type: [string, "null"]}
        fault: {type: [string, "null"], description: For JE}
        fault_detail: {type: string, description: For teachers}
        judged_at: {type: [string, "null"], format: date-time}
        test_set: {type: [string, "null"]}
        toolchain: {type: [string, "null"]}
        graded_by: {type: [string, "null"], description: "A worker's account, or `local`"}
        test_count: {type: [integer, "null"]}
        tests: {type: array, items: {$ref: "#/components/schemas/Test"}}
        explanation: {anyOf: [{$ref: "#/components/schemas/Explanation"}, {type: "null"}]}
        explaining: {type: boolean, description: An explanation is still being looked for}
        earlier: {type: array, items: {$ref: "#/components/schemas/Judging"}}
        title: {type: string, description: "This and the rest: only when one is asked for"}
        editorial_open: {type: boolean}
        previous: {type: [integer, "null"], description: The attempt before}
        files: {type: array, items: {$ref: "#/components/schemas/File"}}
    DiffLine:
      type: object
      required: [change, from_line, to_line, text]
      properties:
        change: {enum: [same, added, removed]}
        from_line: {type: [integer, "null"]}
        to_line: {type: [integer, "null"]}
        text: {type: string}
    Diff:
      type: object
      required: [from, to, lines]
      properties:
        from: {type: integer}
        to: {type: integer}
        lines: {type: array, items: {$ref: "#/components/schemas/DiffLine"}}
    AssignmentTerms:
      type: object
      properties:
        title: {type: string, description: "Required at first, as are the next three"}
        problems: {type: array, items: {type: string}}
        zone: {type: string, description: Such as Asia/Shanghai}
        due_at: {type: string, description: "As 2027-01-31 14:00 in the zone, or with an offset"}
        opens_at: {type: string, description: The same; now by default}
        late_penalty: {type: integer, description: Percent for each day begun}
        counts: {enum: [best, last]}
        explanations: {type: boolean}
        editorials: {type: boolean}
    Column:
      type: object
      required: [problem, title]
      properties:
        problem: {type: string}
        title: {type: string}
    Mark:
      type: object
      required: [problem, score, submission, verdict, late_days, overridden, pending]
      properties:
        problem: {type: string}
        score: {type: integer}
        submission: {type: [integer, "null"]}
        verdict: {anyOf: [{$ref: "#/components/schemas/Verdict"}, {type: "null"}]}
        late_days: {type: integer}
        overridden: {type: boolean}
        pending: {type: boolean, description: A verdict that could change it is awaited}
    Grade:
      type: object
      required: [student, full_name, roster_id, extended_to, marks, total, pending]
      properties:
        student: {type: string}
        full_name: {type: string}
        roster_id: {type: string}
        extended_to: {type: [string, "null"]}
        marks: {type: array, items: {$ref: "#/components/schemas/Mark"}}
        total: {type: integer}
        pending: {type: boolean}
    Assignment:
      type: object
      required: [id, title, problems, zone, opens_at, opens_local, due_at, due_local, is_open,
                 late_penalty, counts, explanations, editorials]
      properties:
        id: {type: integer}
        title: {type: string}
        problems: {type: array, items: {type: string}}
        zone: {type: string}
        opens_at: {type: string, format: date-time}
        opens_local: {type: string}
        due_at: {type: string, format: date-time}
        due_local: {type: string}
        is_open: {type: boolean}
        late_penalty: {type: integer}
        counts: {enum: [best, last]}
        explanations: {type: boolean}
        editorials: {type: boolean}
        columns: {type: array, items: {$ref: "#/components/schemas/Column"}}
        most: {type: integer}
        grades: {type: array, items: {$ref: "#/components/schemas/Grade"}}
        overrides: {type: array, items: {$ref: "#/components/schemas/Override"}}
    Extension:
      type: object
      required: [student]
      properties:
        student: {type: string}
        due_at: {type: string, description: "Left out, it ends the extension"}
    Override:
      type: object
      required: [student, problem]
      properties:
        student: {type: string}
        problem: {type: string}
        score: {type: [integer, "null"], description: "Left out, it withdraws the override"}
        reason: {type: string, description: Required in a request}
        teacher: {type: string}
        made_at: {type: string, format: date-time}
    Cell:
      type: object
      required: [submission, solved, attempts, best_score]
      properties:
        submission: {type: [integer, "null"], description: "The first accepted, or else the last"}
        solved: {type: boolean}
        attempts: {type: integer}
        best_score: {type: integer}
    GridRow:
      type: object
      required: [student, full_name, solved_count, cells]
      properties:
        student: {type: string}
        full_name: {type: string}
        solved_count: {type: integer}
        cells: {type: array, items: {$ref: "#/components/schemas/Cell"}}
    Grid:
      type: object
      required: [columns, rows, next]
      properties:
        columns: {type: array, items: {$ref: "#/components/schemas/Column"}}
        rows: {type: array, items: {$ref: "#/components/schemas/GridRow"}}
        next: {type: [string, "null"], description: "The next page's `after`"}
    Tally:
      type: object
      required: [problem, title, solved, stuck]
      properties:
        problem: {type: string}
        title: {type: string}
        solved: {type: integer}
        stuck: {type: integer}
    Day:
      type: object
      required: [day, solved]
      properties:
        day: {type: string}
        solved: {type: integer, description: "In all, up to that day"}
    Mistake:
      type: object
      required: [problem, title, verdict, mistake, hint, learners]
      properties:
        problem: {type: string}
        title: {type: string}
        verdict: {$ref: "#/components/schemas/Verdict"}
        mistake: {type: string}
        hint: {type: string}
        learners: {type: integer}
    Statistics:
      type: object
      required: [learners, problems, progress, mistakes]
      properties:
        learners: {type: integer}
        problems: {type: array, items: {$ref: "#/components/schemas/Tally"}}
        progress: {type: array, items: {$ref: "#/components/schemas/Day"}}
        mistakes: {type: array, items: {$ref: "#/components/schemas/Mistake"}}
    Waiting:
      type: object
      required: [grade, explain, rejudge]
      properties:
        grade: {type: integer}
        explain: {type: integer}
        rejudge: {type: integer}
    Job:
      type: object
      required: [submission, kind, attempt, worker]
      properties:
        submission: {type: integer}
        kind: {enum: [grade, explain, rejudge]}
        attempt: {type: integer}
        worker: {type: string}
    Worker:
      type: object
      required: [name, host, slots, sandbox, languages, speed_percent]
      properties:
        name: {type: string}
        host: {type: string, description: Empty for the service's own slots}
        languages: {type: array, items: {type: string}, description: Empty for those too}
        speed_percent: {type: integer, description: "On the calibration run; the service's is 100"}
        slots: {type: integer}
        sandbox: {type: string}
    Queue:
      type: object
      required: [waiting, running, workers, disk_full, problem_fault]
      properties:
        waiting: {$ref: "#/components/schemas/Waiting"}
        running: {type: array, items: {$ref: "#/components/schemas/Job"}}
        workers: {type: array, items: {$ref: "#/components/schemas/Worker"}}
        disk_full: {type: boolean}
        problem_fault: {type: string}
    NewUpload:
      type: object
      required: [download, problems]
      properties:
        download: {type: string, contentMediaType: application/octet-stream}
        problems: {type: array, items: {type: string}}
        gradebook: {type: string, contentMediaType: text/csv}
        column: {type: string}
        scoring: {enum: [all, tests]}
        layout: {enum: [canvas, moodle, blackboard, folders, files]}
        assign: {type: array, items: {type: string}, description: Each as FILE=PROBLEM}
        accounts: {type: array, items: {type: string}, description: Each as ID=NAME}
    Upload:
      type: object
      required:
        [id, name, uploaded_at, problems, gradebook, students, programs, waiting, explaining]
      properties:
        id: {type: integer}
        name: {type: string}
        uploaded_at: {type: string, format: date-time}
        problems: {type: array, items: {type: string}}
        gradebook: {type: [string, "null"]}
        students: {type: integer}
        programs: {type: integer}
        waiting: {type: integer}
        explaining: {type: integer}
    NewRejudge:
      type: object
      properties:
        submission: {type: integer}
        student: {type: string}
        problem: {type: string}
        verdict: {$ref: "#/components/schemas/Verdict"}
        since: {type: string}
        only_stale: {type: boolean}
    Score:
      type: object
      required: [verdict, score]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        score: {type: integer}
    RejudgeItem:
      type: object
      required: [id, student, problem, before, after, changes, overtaken, fault]
      properties:
        id: {type: integer}
        student: {type: string}
        problem: {type: string}
        before: {$ref: "#/components/schemas/Score"}
        after: {anyOf: [{$ref: "#/components/schemas/Score"}, {type: "null"}]}
        changes: {type: boolean}
        overtaken: {type: boolean}
        fault: {type: [string, "null"]}
    Rejudge:
      type: object
      required: [id, started_at, state, total, waiting, changed]
      properties:
        id: {type: integer}
        started_at: {type: string, format: date-time}
        state: {enum: [open, applied, discarded]}
        total: {type: integer}
        waiting: {type: integer}
        changed: {type: integer}
        submissions: {type: array, items: {$ref: "#/components/schemas/RejudgeItem"}}
