# In this folder:
#   python3 -m http.server 8765 --bind 127.0.0.1 --directory site &
#   buckstop order run order.yaml
goal: Check the résumé before it is sent
risk_level: high
steps:
  - step: 1
    expected_claims:
      - claim: The résumé lists two jobs
        check: count
        args: {path: resume.md, pattern: '^\| \d{4}-\d\d ', equals: 2}
      - claim: Quillfeather Power Ltd is a registered company
        entity: Quillfeather Power Ltd
        sources: ["http://127.0.0.1:8765/"]
      - claim: 虚构青岚电子有限公司 is a registered company
        entity: 虚构青岚电子有限公司
        sources: ["http://127.0.0.1:8765/"]
      - {claim: Lin worked at Quillfeather Power Ltd from 2019-03 to 2022-06, private: true}
      - {claim: Lin worked at 虚构青岚电子有限公司 from 2022-07 to 2025-01, private: true}
  - step: 2
    tool: fetch
    params: {url: null}   # the job's page was not given; try http://127.0.0.1:8765/job.html
    question: At what address is the job that this résumé is for?
    expected_claims:
      - {claim: The job's page says that applications are open, check: matches, args: {field: text, pattern: Applications are open}}
