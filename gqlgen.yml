schema:
  - schema/*.graphql

# Only the executor is generated. Resolvers are written by hand, and types are bound to the services' own.
exec:
  package: generated
  layout: follow-schema
  dir: graph/generated

model:
  package: generated
  filename: graph/generated/models.generated.go

autobind:
  - tenure/graph/view

skip_mod_tidy: true
skip_validation: true
omit_complexity: true
omit_root_models: true
omit_gqlgen_version_in_file_notice: true

models:
  # Scalars
  ID: { model: github.com/99designs/gqlgen/graphql.ID }
  Int: { model: github.com/99designs/gqlgen/graphql.Int }
  JSON: { model: github.com/99designs/gqlgen/graphql.Any }
  Date: { model: tenure/graph/view.Date }
  Money: { model: tenure/graph/view.Money }

  # Enums
  Language: { model: tenure/server/base/lang.Language }
  Right: { model: tenure/server/base/actor.Right }
  MemberStatus: { model: tenure/server/agent/planner.Status }
  MemberNeed: { model: tenure/server/admin/staffing.Need }
  ModelProtocol: { model: tenure/ent/model.Protocol }
  UseCase: { model: tenure/server/guard/model.UseCase }
  TaskStatus: { model: tenure/ent/task.Status }
  TaskType: { model: tenure/ent/task.Type }
  Priority: { model: tenure/ent/task.Priority }
  CommentKind: { model: tenure/ent/comment.Kind }
  WorkState: { model: tenure/ent/entry.State }
  Occasion: { model: tenure/ent/entry.Occasion }
  ReasonCode: { model: tenure/server/org/inbox.Code }
  DecisionKind: { model: tenure/ent/decision.Kind }
  NotificationKind: { model: tenure/server/org/notify.Kind }
  EffectType: { model: tenure/server/guard/permit.Type }
  Permission: { model: tenure/server/guard/permit.Permission }
  Level: { model: tenure/server/guard/permit.Level }
  Scope: { model: tenure/server/guard/permit.Scope }
  AskCode: { model: tenure/server/guard/permit.Ask }
  ApprovalState: { model: tenure/ent/effect.Approval }
  EffectState: { model: tenure/ent/effect.State }
  MailSecurity: { model: tenure/server/work/mail.Security }
  MailSignIn: { model: tenure/server/work/mail.SignIn }
  MailNotices: { model: tenure/ent/presence.Mail }
  LoginKind: { model: tenure/server/org/login.Kind }
  IntegrationKind: { model: tenure/ent/integration.Kind }
  Module: { model: tenure/server/work/integration.Module }
  Treatment: { model: tenure/server/work/integration/shield.Treatment }
  PreviewKind: { model: github.com/99designs/gqlgen/graphql.String }
  ParameterPlace: { model: github.com/99designs/gqlgen/graphql.String }
  ParameterType: { model: github.com/99designs/gqlgen/graphql.String }
  Rating: { model: tenure/graph/view.Rating }
  VerdictKind: { model: tenure/ent/verdict.Kind }
  LessonState: { model: tenure/ent/lesson.State }
  TeamLessonKind: { model: tenure/ent/lesson.ProposedAs }
  NoteState: { model: tenure/server/work/note.State }
  MilestoneKind: { model: tenure/ent/milestone.Kind }
  ArticleKind: { model: tenure/ent/article.Kind }
  InstructionLayer: { model: tenure/ent/instruction.Layer }
  ChannelKind: { model: tenure/ent/channel.Kind }
  TriggerKind: { model: tenure/ent/routine.Trigger }
  ReportTo: { model: tenure/server/work/routine.ReportTo }
  ScheduleKind: { model: tenure/server/org/schedule.Kind }
  EventKind: { model: tenure/server/org/event.Kind }
  WebhookProof: { model: tenure/server/work/routine.Proof }
  SignatureEncoding: { model: tenure/server/wire/hook.Encoding }
  ConditionTest: { model: tenure/server/work/routine.Test }
  FiringCause: { model: tenure/server/work/routine.Cause }
  FiringState: { model: tenure/server/work/routine.State }
  BackupState: { model: tenure/ent/backup.State }
  DispatchState: { model: tenure/server/work/webhook.State }
  SearchProvider: { model: tenure/server/wire/search.Provider }
  SourceType: { model: tenure/ent/watch.SourceType }
  Rhythm: { model: tenure/ent/watch.Rhythm }
  WatchTarget: { model: tenure/ent/watch.Target }
  WatchOutcome: { model: tenure/server/work/watch.Outcome }
  FindingState: { model: tenure/ent/finding.State }
  JobArea: { model: tenure/server/org/jobprofile.Area }
  OmissionReason: { model: tenure/server/admin/hiring.OmissionReason }
  ImportKind: { model: tenure/server/admin/hiring.ItemKind }
  ExamState: { model: tenure/ent/exam.State }
  ExamCaseState: { model: tenure/ent/examcase.State }
  Weekday:
    model: time.Weekday
    enum_values:
      MONDAY: { value: time.Monday }
      TUESDAY: { value: time.Tuesday }
      WEDNESDAY: { value: time.Wednesday }
      THURSDAY: { value: time.Thursday }
      FRIDAY: { value: time.Friday }
      SATURDAY: { value: time.Saturday }
      SUNDAY: { value: time.Sunday }

  # Outside runtimes
  Runtime: { model: tenure/server/agent/outside.Runtime }
  RuntimeCheck: { model: tenure/server/agent/outside.Check }

  # Calendars
  CalendarKind: { model: tenure/server/work/calendar.Kind }
  CalendarInput: { model: tenure/server/work/calendar.Input }
  FoundCalendar: { model: tenure/server/wire/calendar.Found }
  CalendarEvent: { model: tenure/server/wire/calendar.Event }
  FormerTime: { model: tenure/server/work/calendar.Was }

  # The support desk
  Ticket: { model: tenure/ent.Ticket }
  TicketStage: { model: tenure/server/work/ticket.Stage }
  TicketFilter: { model: tenure/server/work/ticket.Filter }
  TicketInput: { model: tenure/server/work/ticket.Input }
  TicketChanges: { model: tenure/server/work/ticket.Changes }
  ReplyInput: { model: tenure/server/work/ticket.ReplyInput }
  LetterState: { model: tenure/ent/letter.State }
  HoldCode: { model: tenure/server/work/ticket.Hold }
  Letter:
    model: tenure/ent.Letter
    fields:
      state: { resolver: true }
      task: { resolver: true }
      relay: { resolver: true }
      replyTo: { resolver: true }
      fullText: { resolver: true }
      problem: { resolver: true }
      bounce: { resolver: true }
  Desk: { model: tenure/ent.Desk }
  DeskInput: { model: tenure/server/work/ticket.SettingsInput }
  Category: { model: tenure/ent.Category }
  CategoryInput: { model: tenure/server/work/ticket.CategoryInput }

  # People's agents
  AgentLevel: { model: tenure/ent/agent.Level }
  AgentAbility: { model: tenure/server/org/personal.Ability }
  AgentInput: { model: tenure/server/org/personal.Input }
  AgentAllowance: { model: tenure/server/org/personal.Allowance }
  AgentChat: { model: tenure/ent.AgentChat }
  Agent:
    model: tenure/ent.Agent
    fields:
      abilities: { resolver: true }
  AgentRun:
    model: tenure/ent.Entry
    fields:
      message: { fieldName: Question }
      reason: { resolver: true }
  AgentAction:
    model: tenure/ent.Effect
    fields:
      title: { resolver: true }
      amount: { resolver: true }
      rationale: { resolver: true }
      reasons: { resolver: true }
      problem: { resolver: true }

  # Slack and Teams
  ChatProvider: { model: tenure/ent/bridge.Provider }
  ChatReach: { model: tenure/ent/bridgethread.Reach }
  ChatReplyState: { model: tenure/ent/bridgepost.State }
  ChatAppInput: { model: tenure/server/work/bridge.Input }
  ChatApp:
    model: tenure/ent.Bridge
    fields:
      socketMode: { fieldName: Listens }
      appId: { resolver: true }
      tenantId: { resolver: true }
      connected: { resolver: true }
      trouble: { resolver: true }
  ChatChannel: { model: tenure/server/wire/chatapp.Channel }
  ChatLink:
    model: tenure/ent.BridgeLink
    fields:
      address: { resolver: true }

  # Mailboxes and delegated access
  LoginUse: { model: tenure/server/admin/connecting.Use }
  MailboxInput: { model: tenure/server/work/mailbox.Input }
  MailboxSmtp: { model: tenure/graph/view.MailboxSMTP }
  MailImportPreview: { model: tenure/server/work/mailbox.Preview }
  MailHead: { model: tenure/server/wire/imap.Head }
  Mailbox:
    model: tenure/ent.Mailbox
    fields:
      security: { resolver: true }
      signIn: { resolver: true }
      trouble: { resolver: true }
  Delegation: { model: tenure/ent.Delegation }
  DelegationInput: { model: tenure/server/work/delegation.Terms }
  DelegationUse: { model: tenure/ent.Access }
  DelegationAction: { model: tenure/ent/access.Action }

  # Inputs
  SetUpInput: { model: tenure/server/org/auth.SetUpInput }
  InvitePersonInput: { model: tenure/server/org/auth.InviteInput }
  BrandInput: { model: tenure/server/org/brand.Input }
  HiringDefaultsInput: { model: tenure/server/org/brand.HiringDefaultsInput }
  RoleInput: { model: tenure/server/org/brand.RoleInput }
  WorkingHoursInput: { model: tenure/server/org/brand.HoursInput }
  HireMemberInput: { model: tenure/server/admin/hiring.Input }
  TemplateInput: { model: tenure/server/admin/hiring.TemplateInput }
  RehearsalInput: { model: tenure/server/admin/exam.Change }
  UpdateMemberInput: { model: tenure/server/org/member.Input }
  ModelInput: { model: tenure/server/guard/model.Input }
  SettingsInput: { model: tenure/server/admin/installation.Input }
  ExchangeRateInput: { model: tenure/server/admin/installation.Rate }
  CreateTaskInput: { model: tenure/server/work/task.CreateInput }
  UpdateTaskInput: { model: tenure/server/work/task.UpdateInput }
  CustomerInput: { model: tenure/server/work/task.CustomerInput }
  PermissionInput: { model: tenure/server/guard/permit.Rule }
  AbsenceInput: { model: tenure/server/org/presence.AbsenceInput }
  MailServerInput: { model: tenure/server/work/mail.ServerInput }
  LoginInput: { model: tenure/server/org/login.Input }
  OpenAPIConnectionInput: { model: tenure/server/work/integration.OpenAPIInput }
  ManualConnectionInput: { model: tenure/server/work/integration.ManualInput }
  MCPConnectionInput: { model: tenure/server/work/integration.MCPInput }
  ClassInput: { model: tenure/server/work/integration.Class }
  FieldRuleInput: { model: tenure/server/work/integration.FieldRule }
  OperationFormInput: { model: tenure/server/work/integration.FormInput }
  ParameterInput: { model: tenure/server/work/integration.ParameterInput }
  LessonInput: { model: tenure/server/growth/lesson.Input }
  ArticleInput: { model: tenure/server/work/knowledge.Input }
  InstructionInput: { model: tenure/server/guard/instruction.Input }
  ChannelInput: { model: tenure/server/work/chat.ChannelInput }
  MessageInput: { model: tenure/server/work/chat.Input }
  PositionInput: { model: tenure/server/org/brand.Job }
  RoutineInput: { model: tenure/server/work/routine.Input }
  RoutineTaskInput: { model: tenure/server/work/routine.Assignment }
  ScheduleInput: { model: tenure/server/org/schedule.Schedule }
  EventTriggerInput: { model: tenure/server/work/routine.EventTrigger }
  WebhookTriggerInput: { model: tenure/server/work/routine.WebhookTrigger }
  WebhookConditionInput: { model: tenure/server/work/routine.Condition }
  WebhookInput: { model: tenure/server/work/webhook.Input }
  BackupsInput: { model: tenure/server/admin/backup.Input }
  WebSettingsInput: { model: tenure/server/work/web.SettingsInput }
  WatchInput: { model: tenure/server/work/watch.Input }
  ThresholdInput: { model: tenure/server/work/watch.Threshold }

  # Objects
  PageInfo: { model: tenure/server/base/db.PageInfo }
  Account: { model: tenure/ent.Account }
  Profile: { model: tenure/ent.Account }
  ApiToken: { model: tenure/ent.Credential }
  Access: { model: tenure/server/org/auth.Access }
  Enrolment: { model: tenure/server/org/auth.Enrolment }
  DeactivatedPerson: { model: tenure/ent.Account }
  Departure: { model: tenure/server/admin/staffing.Departure }
  SuccessorInput: { model: tenure/server/admin/staffing.Successor }
  IdentityProvider:
    model: tenure/server/org/sso.Provider
    fields:
      clientId: { fieldName: ID }
  IdentityProviderInput: { model: tenure/server/org/sso.Input }
  SignOnMode: { model: tenure/server/org/sso.Mode }
  SignOnRule: { model: tenure/server/org/sso.Rule }
  SignOnRuleInput: { model: tenure/server/org/sso.Rule }
  SignOnPlace: { model: tenure/server/org/sso.Place }
  SignOnBrand: { model: tenure/server/admin/signon.Brand }
  SignOnResult: { model: tenure/server/admin/signon.Result }
  SignOnTrial: { model: tenure/server/admin/signon.Trial }
  NewApiToken: { model: tenure/server/org/auth.NewToken }
  InvitationOffer: { model: tenure/server/org/auth.Offer }
  Invitation: { model: tenure/ent.Invitation }
  Brand: { model: tenure/ent.Brand }
  Team: { model: tenure/ent.Team }
  HiringDefaults: { model: tenure/server/org/brand.HiringDefaults }
  Role:
    model: tenure/ent.Role
    fields:
      name: { resolver: true }
      rights: { resolver: true }
  Person: { model: tenure/ent.Membership }
  Member: { model: tenure/ent.Member }
  JobProfile:
    fields:
      handbookVersion: { fieldName: Version }
  Chapter: { model: tenure/server/org/jobprofile.Chapter }
  Template:
    fields:
      position: { fieldName: Shown }
  HiringTest:
    fields:
      reason: { resolver: true }
      model: { fieldName: ModelName }
      grader: { fieldName: GraderName }
      cases: { resolver: true }
  Rehearsal:
    fields:
      reason: { resolver: true }
      model: { fieldName: ModelName }
      grader: { fieldName: GraderName }
      cases: { resolver: true }
  RehearsalEstimate: { model: tenure/server/admin/exam.Estimate }
  Move: { model: tenure/server/admin/exam.Move }
  Budget: { model: tenure/server/guard/budget.Usage }
  ChecklistItem: { model: tenure/server/admin/staffing.ChecklistItem }
  WorkingHours:
    model: tenure/server/org/hours.Schedule
    fields:
      from: { resolver: true }
      to: { resolver: true }
      timeZone: { fieldName: Zone }
  Model:
    model: tenure/ent.Model
    fields:
      trouble: { resolver: true }
  ModelChoice: { model: tenure/ent.Model }
  KnownModel: { model: tenure/ent.Model }
  Prices:
    model: tenure/ent.Model
    fields:
      input: { fieldName: InputPrice }
      output: { fieldName: OutputPrice }
      cacheRead: { fieldName: CacheReadPrice }
      cacheWrite: { fieldName: CacheWritePrice }
      longInput: { fieldName: LongInputPrice }
      longOutput: { fieldName: LongOutputPrice }
  ModelDestination: { model: tenure/server/guard/model.Destination }
  ModelTest:
    model: tenure/server/guard/meter.Trial
    fields:
      text: { resolver: true }
  Settings: { model: tenure/server/base/setting.Settings }
  ExchangeRate: { model: tenure/server/admin/installation.Rate }
  System: { model: tenure/server/admin/monitor.System }
  Process: { model: tenure/server/admin/monitor.Process }
  Backlog: { model: tenure/server/admin/monitor.Backlog }
  Database: { model: tenure/server/admin/monitor.Database }
  Task: { model: tenure/ent.Task }
  Comment: { model: tenure/ent.Comment }
  Attachment: { model: tenure/ent.File }
  Reason:
    model: tenure/server/org/inbox.Reason
    fields:
      text: { resolver: true }
  TaskCard:
    model: tenure/ent.Entry
    fields:
      entryId: { fieldName: ID }
      question: { resolver: true }
      reason: { resolver: true }
  WorkEntry:
    model: tenure/ent.Entry
    fields:
      reason: { resolver: true }
  WorkCount: { model: tenure/server/org/inbox.Count }
  Step:
    model: tenure/ent.Step
    fields:
      tool: { resolver: true }
      arguments: { resolver: true }
  Decision: { model: tenure/ent.Decision }
  Notification:
    model: tenure/ent.Notification
    fields:
      kind: { resolver: true }
  AuditEvent:
    model: tenure/ent.AuditEvent
    fields:
      changes: { resolver: true }
  FieldChange: { model: tenure/server/base/audit.FieldChange }
  ActorKind: { model: github.com/99designs/gqlgen/graphql.String }
  BookedUseCase: { model: github.com/99designs/gqlgen/graphql.String }
  CostReport: { model: tenure/server/admin/costs.Report }
  Spending: { model: tenure/server/admin/costs.Spending }
  MemberCost: { model: tenure/server/admin/costs.MemberCost }
  ModelCost: { model: tenure/server/admin/costs.ModelCost }
  UseCaseCost: { model: tenure/server/admin/costs.UseCaseCost }
  PermissionRule: { model: tenure/server/guard/permit.Rule }
  PreviewField: { model: tenure/server/guard/preview.Field }
  ArgumentChange: { model: tenure/server/guard/preview.Change }
  ConsentResult: { model: tenure/server/admin/connecting.Consent }
  Dependents: { model: tenure/server/admin/connecting.Dependents }
  OperationArgument: { model: tenure/server/wire/operation.Argument }
  Class: { model: tenure/server/work/integration.Class }
  FieldRule: { model: tenure/server/work/integration.FieldRule }
  OperationForm: { model: tenure/server/wire/httpop.Form }
  Parameter: { model: tenure/server/wire/httpop.Parameter }
  OperationTrial: { model: tenure/server/work/integration.Trial }
  Approval:
    model: tenure/graph/view.Approval
    fields:
      state: { resolver: true }
      effect: { resolver: true }
      title: { resolver: true }
      arguments: { resolver: true }
      amount: { resolver: true }
      newRecipients: { resolver: true }
      rationale: { resolver: true }
      reasons: { resolver: true }
      task: { resolver: true }
  Effect:
    model: tenure/ent.Effect
    fields:
      title: { resolver: true }
      problem: { resolver: true }
      bounce: { resolver: true }
      approval: { resolver: true }
  Presence:
    model: tenure/ent.Presence
    fields:
      mailNotices: { fieldName: Mail }
  Absence:
    model: tenure/ent.Presence
    fields:
      from: { fieldName: AbsentFrom }
      until: { fieldName: AbsentUntil }
  MailServer:
    model: tenure/ent.MailServer
    fields:
      security: { resolver: true }
      signIn: { resolver: true }
      trouble: { resolver: true }
  Delivery:
    model: tenure/server/work/mail.Delivery
    fields:
      text: { resolver: true }
  Integration:
    model: tenure/ent.Integration
    fields:
      modules: { resolver: true }
      trouble: { resolver: true }
  Operation:
    model: tenure/ent.Operation
    fields:
      class: { resolver: true }
  Verdict:
    model: tenure/ent.Verdict
    fields:
      remark: { resolver: true }
  Lesson:
    model: tenure/ent.Lesson
    fields:
      taskType: { resolver: true }
      doubt: { resolver: true }
  LessonRecord: { model: tenure/server/growth/lesson.Record }
  Note: { model: tenure/ent.Note }
  PromotionProposal:
    model: tenure/ent.Milestone
    fields:
      title: { resolver: true }
  Milestone:
    model: tenure/ent.Milestone
    fields:
      tool: { resolver: true }
  SpotCheck: { model: tenure/ent.Draw }
  Performance: { model: tenure/server/growth/performance.Performance }
  Figures: { model: tenure/server/growth/performance.Figures }
  MemberWeek: { model: tenure/server/growth/performance.Week }
  Article:
    model: tenure/ent.Article
    fields:
      body: { resolver: true }
  KnowledgeHit: { model: tenure/server/work/knowledge.Hit }
  KnowledgeImport:
    model: tenure/server/work/knowledge.Imported
    fields:
      problem: { resolver: true }
  Instruction: { model: tenure/ent.Instruction }
  InstructionContent: { model: tenure/server/guard/instruction.Content }
  Channel: { model: tenure/ent.Channel }
  Message: { model: tenure/ent.Post }
  DirectoryEntry: { model: tenure/server/org/directory.Listing }
  Reach:
    model: tenure/server/work/foresight.Reach
    fields:
      refusal: { resolver: true }
  Routine:
    model: tenure/ent.Routine
    fields:
      trouble: { resolver: true }
  Firing:
    model: tenure/ent.Firing
    fields:
      cause: { resolver: true }
      state: { resolver: true }
  SavedRoutine: { model: tenure/server/work/routine.Saved }
  RoutineTask: { model: tenure/server/work/routine.Assignment }
  Schedule: { model: tenure/server/org/schedule.Schedule }
  SchedulePreview: { model: tenure/server/work/routine.Preview }
  ScheduledRun: { model: tenure/server/org/schedule.Run }
  EventTrigger: { model: tenure/server/work/routine.EventTrigger }
  WebhookTrigger: { model: tenure/server/work/routine.WebhookTrigger }
  WebhookCondition: { model: tenure/server/work/routine.Condition }
  SavedWebhook: { model: tenure/server/work/webhook.Saved }
  Webhook:
    model: tenure/ent.Webhook
    fields:
      events: { resolver: true }
      trouble: { resolver: true }
  Dispatch:
    model: tenure/ent.Dispatch
    fields:
      event: { resolver: true }
      state: { resolver: true }
      status: { resolver: true }
  Backups: { model: tenure/server/admin/backup.Overview }
  BackupRun: { model: tenure/ent.Backup }
  Restore: { model: tenure/server/base/setting.Restore }
  WebSource:
    model: tenure/ent.Visit
    fields:
      readAt: { fieldName: CreatedAt }
  PrivacyRequest:
    model: tenure/ent.PrivacyRequest
    fields:
      counts: { resolver: true }
  PrivacySearch:
    model: tenure/server/admin/privacy.Search
    fields:
      counts: { resolver: true }
      obstacle: { resolver: true }
  PrivacyCount: { model: tenure/server/admin/privacy.Count }
  PrivacyKind: { model: tenure/ent/schema/class.Kind }
  RetentionKind: { model: tenure/server/admin/privacy/retention.Kind }
  RetentionPeriod: { model: tenure/server/admin/privacy/retention.Period }
  RetentionPeriodInput: { model: tenure/server/admin/privacy/retention.Period }
  RetentionDue: { model: tenure/server/admin/privacy/retention.Due }
  SourcePreview: { model: tenure/server/work/watch.Preview }
  SourceEntry: { model: tenure/server/work/watch.Entry }
  SourceNumber: { model: tenure/server/work/watch.Number }
  SiteImport:
    model: tenure/ent.Crawl
    fields:
      problems: { resolver: true }
  Watch:
    model: tenure/ent.Watch
    fields:
      arguments: { resolver: true }
      threshold: { resolver: true }
      weekday: { resolver: true }
      outcome: { resolver: true }
      problem: { resolver: true }
      nextCheckAt: { fieldName: DueAt }
  Threshold: { model: tenure/server/work/watch.Threshold }
  Finding: { model: tenure/ent.Finding }
